import { pathOf, queryOf } from "../../browser/address";
import { us } from "../../content/layouts/us";
import { loadMaterial } from "../../content/tests/material";
import {
  blankAssignment,
  type Assignment,
} from "../../engine/assignments/assignment";
import { lessonsStep, testStep } from "../../engine/assignments/makeSteps";
import {
  holdsAssignment,
  readAssignment,
} from "../../engine/links/assignmentLink";
import { lessonHref } from "../../engine/links/routes";
import { readTestLink } from "../../engine/links/testLink";
import { readTypeLink } from "../../engine/links/typeLink";
import { Refusal } from "../../engine/refusal";
import { testTitle } from "../../engine/tests/test";
import { testPiece, testWordsText } from "../../engine/tests/testText";
import { freshAssignmentId } from "./edit";
import { supplies } from "./supplies";

type Made = Partial<Assignment> | Refusal;

function fromTypeLink(query: URLSearchParams): Made {
  const link = readTypeLink([...query]);
  if (link instanceof Refusal) return link;
  if ((link.layout ?? us.id).toLowerCase() !== us.id)
    return new Refusal(
      "This link names a layout, and an assignment can only be on the US one.",
    );
  const { title = "", rule = "strict", blur = "pause", targets } = link;
  // The link's own spelling keeps the indents and pictures that a passage sets aside.
  const text =
    [...query].findLast(([name]) => name.toLowerCase() === "text")?.[1] ?? "";
  return {
    title,
    rule,
    blur,
    targets,
    steps: [{ kind: "text", title: "", text }],
  };
}

async function fromTestLink(query: URLSearchParams): Promise<Made> {
  const test = readTestLink([...query]);
  if (test instanceof Refusal) return test;
  const seed = test.seed ?? freshAssignmentId();
  const { words, pieces } = await loadMaterial(test);
  const piece = pieces.length > 0 ? testPiece(test, pieces, seed) : undefined;
  const text =
    piece?.text ?? (words.length > 0 ? testWordsText(test, words, seed) : "");
  const timed = testStep(test.amount, supplies());
  const opening = text.split(" ", timed.text.split(" ").length).join(" ");
  return {
    title: testTitle(test),
    rule: test.rule,
    steps: [
      test.mode === "seconds"
        ? { ...timed, text: opening }
        : { kind: "text", title: piece?.title ?? "", text },
    ],
  };
}

async function fromOtherLink(pasted: string): Promise<Made> {
  const hash =
    /(?:#|%23).*/s.exec(pasted.trim())?.[0].replace(/^%23/, "#") ?? "";
  const path = pathOf(hash);
  if (path === "/type") return fromTypeLink(queryOf(hash));
  if (path === "/test") return fromTestLink(queryOf(hash));
  const { course } = supplies();
  const lesson = course.lessons.find(
    (one) => lessonHref(course, one) === `#${path}`,
  );
  if (lesson === undefined)
    return new Refusal(
      "This is not a link to an assignment, a text, a test or a lesson. Copy the whole of it.",
    );
  return {
    title: lesson.title,
    steps: [lessonsStep(lesson.number, lesson.number, supplies())],
  };
}

export async function assignmentFrom(
  pasted: string,
): Promise<Assignment | Refusal> {
  if (holdsAssignment(pasted)) return readAssignment(pasted);
  const made = await fromOtherLink(pasted);
  return made instanceof Refusal
    ? made
    : { ...blankAssignment(freshAssignmentId()), ...made };
}
