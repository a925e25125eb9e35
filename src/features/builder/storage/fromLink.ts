import { titleOfStep } from "../../../play/game/pages";
import { hashOf } from "../../../core/hash";
import { MATERIALS } from "../../../core/tests/materials";
import { CONDITIONS, SECONDS } from "../../../core/tests/test";
import { OFF, ON, readTestLink } from "../../../core/links/testLink";
import { pathOf, queryOf } from "../../../platform/address";
import { newAssignment } from "../../assignments/storage/usualForm";
import { loadProse } from "../../jobs/content/prose";
import type {
  Assignment,
  AssignmentRefusal,
} from "../../assignments/model/assignment";
import {
  lessonsStep,
  proseStep,
  testStep,
} from "../../assignments/model/makeSteps";
import { blankSchemeStep, type Step } from "../../assignments/model/steps";
import type { Course, Lesson } from "../../../core/courses/course";
import {
  holdsAssignment,
  readAssignment,
} from "../../assignments/model/assignmentLink";
import { lessonHref } from "../../../core/links/routes";
import { readPassageLink } from "../../../core/links/passageLink";
import { asksForProse, readProseLink } from "../../../core/links/proseLink";
import { misread, optionsOf, readChoice } from "../../../core/links/values";
import { proseTitle } from "../../../play/typing/plans/proseInWords";
import {
  isText,
  readTypeLink,
  type TypeLink,
} from "../../../core/links/typeLink";
import { Refusal } from "../../../core/refusal";
import { testPiece, testWordsText } from "../../../core/tests/testText";
import { imeLanguageOf } from "../../../core/tests/inputMethods";
import { SCHEME_NAMES } from "../../../core/typing/script";
import { loadSnippets } from "../../code/content/snippets";
import { asksForCode, readCodeLink } from "../../code/model/codeLink";
import { imeStep } from "../../ime/model/content";
import { readImeLink } from "../../ime/model/link";
import { titleOf as imeTitle } from "../../ime/view/words";
import { loadWords } from "../../ime/words";
import { freshAssignmentId } from "../address";
import { supplies } from "./supplies";
import { lessonTitle } from "../../../i18n/lessons";
import { testTitle } from "../../../play/typing/plans/testInWords";
import { loadFullMaterial } from "../../../play/typing/plans/fullMaterial";
import { idInLanguage } from "../../../core/layouts/layout";
import { partsOfId } from "../../../core/layouts/inLanguage";
import {
  typedLanguageOf,
  USUAL_LAYOUTS,
} from "../../../core/layouts/typedLanguages";
import { withoutIsolates } from "../../../core/isolates";

type Made = Partial<Assignment> | AssignmentRefusal;

/** `text` is in the link's own spelling, which keeps the indents and pictures that a passage sets aside. */
async function stepFor(
  { scheme, spelling, layout }: TypeLink,
  text: string,
): Promise<Step | AssignmentRefusal> {
  if (scheme !== undefined) {
    const [{ dictionaryFor }, { schemeText }] = await Promise.all([
      import("../../../core/content/schemes/convert"),
      import("../../assignments/model/schemeSteps"),
    ]);
    return schemeText(
      { ...blankSchemeStep(scheme), isExact: spelling === "shown", text },
      await dictionaryFor(scheme),
    );
  }
  return textStep(text, "", layout);
}

/** A link that names only a language gets that language's usual layout, which the teacher can then change. */
async function textStep(
  text: string,
  title: string,
  layout: string | undefined,
): Promise<Step | AssignmentRefusal> {
  const [named, language] = partsOfId(layout ?? "");
  const id = named || USUAL_LAYOUTS[typedLanguageOf(language) ?? ""];
  if (id === undefined) return { kind: "text", title, text };
  const found = await (
    await import("../../../platform/loadLayout")
  ).loadLayout(idInLanguage(id, language));
  if (found instanceof Refusal) return found;
  return {
    kind: "layout",
    layout: idInLanguage(found.id, found.language),
    byPlace: false,
    lessons: [],
    title,
    text,
  };
}

async function fromTypeLink(query: URLSearchParams): Promise<Made> {
  const link = readTypeLink([...query]);
  if (link instanceof Refusal) return link;
  const { title = "", rule = "strict", blur = "pause", targets } = link;
  const step = await stepFor(link, [...query].findLast(isText)?.[1] ?? "");
  return step instanceof Refusal
    ? step
    : { title, rule, blur, targets, steps: [step] };
}

async function fromSchemeLesson(path: string): Promise<Made | undefined> {
  const scheme = SCHEME_NAMES.find((name) =>
    path.startsWith(`/courses/${name}/`),
  );
  if (scheme === undefined) return undefined;
  const [{ loadSchemeCourse }, { schemeLessons }] = await Promise.all([
    import("../../../core/content/schemes/course"),
    import("../../assignments/model/schemeSteps"),
  ]);
  const course = await loadSchemeCourse(scheme);
  const lesson = lessonAt(course, path);
  return (
    lesson && {
      title: lessonTitle(lesson),
      steps: [
        schemeLessons(
          blankSchemeStep(scheme),
          course,
          [lesson.number, lesson.number],
          supplies(),
        ),
      ],
    }
  );
}

function lessonAt(course: Course, path: string): Lesson | undefined {
  return course.lessons.find((one) => lessonHref(course, one) === `#${path}`);
}

async function fromCodeLink(query: URLSearchParams): Promise<Made> {
  const test = readCodeLink([...query]);
  if (test instanceof Refusal) return test;
  const snippets = await loadSnippets(test.language);
  const piece = testPiece(test, snippets, test.seed ?? freshAssignmentId());
  if (piece === undefined) return new Refusal({ code: "link-to-no-lesson" });
  const steps: Step[] = [{ kind: "text", ...piece }];
  return { title: withoutIsolates(testTitle(test)), rule: test.rule, steps };
}

async function fromProseLink(query: URLSearchParams): Promise<Made> {
  const test = readProseLink([...query]);
  if (test instanceof Refusal) return test;
  const seed = test.seed ?? freshAssignmentId();
  const step = proseStep(
    { ...test, seed },
    await loadProse(seed, test.seconds, test.language),
  );
  return {
    title: withoutIsolates(proseTitle(test)),
    rule: "free",
    steps: [step],
  };
}

function fromTenKeyLink(option: ReturnType<typeof optionsOf>): Made {
  const test = readTestLink([["seconds", option("seconds") ?? "60"]], SECONDS);
  if (test instanceof Refusal) return test;
  const order = { drill: "test", seconds: test.amount } as const;
  const step = {
    kind: "ten-key",
    order,
    seed: hashOf(option("seed") ?? freshAssignmentId()),
  } as const;
  return { title: titleOfStep(step), steps: [step] };
}

async function fromImeLink(query: URLSearchParams): Promise<Made> {
  const order = readImeLink([...query]);
  if (order instanceof Refusal) return order;
  const seed = hashOf(optionsOf([...query])("seed") ?? freshAssignmentId());
  return {
    title: withoutIsolates(imeTitle(order)),
    steps: [imeStep(order, await loadWords(order.language), seed)],
  };
}

async function fromTestLink(query: URLSearchParams): Promise<Made> {
  const option = optionsOf([...query]);
  // An assignment has no conditions, and must not seem to have taken them.
  for (const name of CONDITIONS) {
    const value = option(name);
    const usual = name === "back" ? ON : OFF;
    if (value !== undefined && !usual.includes(value.toLowerCase()))
      return misread(name, value, {
        kind: "choices",
        choices: [name === "back" ? "on" : "off"],
      });
  }
  if (imeLanguageOf(option("language"))) return fromImeLink(query);
  if (asksForCode(option)) return fromCodeLink(query);
  if (asksForProse(option)) return fromProseLink(query);
  const material = readChoice("material", option("material"), MATERIALS);
  if (material instanceof Refusal) return material;
  if (material === "ten-key") return fromTenKeyLink(option);
  const test = readPassageLink([...query]);
  if (test instanceof Refusal) return test;
  if (test.mode === "seconds" && test.amount > SECONDS.most)
    return misread("seconds", String(test.amount), {
      kind: "whole",
      ...SECONDS,
    });
  const seed = test.seed ?? freshAssignmentId();
  const {
    words,
    pieces,
    refusal,
    write = testWordsText,
  } = await loadFullMaterial(test);
  if (refusal) return refusal;
  const piece = pieces.length > 0 ? testPiece(test, pieces, seed) : undefined;
  const text =
    piece?.text ?? (words.length > 0 ? write(test, words, seed) : "");
  const timed = testStep(
    Math.min(test.amount, SECONDS.most),
    supplies(),
    piece ? undefined : test.typedIn,
    words,
  );
  const opening = text.split(" ", timed.text.split(" ").length).join(" ");
  const step =
    test.mode === "seconds"
      ? { ...timed, text: opening }
      : await textStep(
          text,
          piece?.title ?? "",
          idInLanguage(test.layout ?? "", test.typedIn),
        );
  if (step instanceof Refusal) return step;
  return {
    title: withoutIsolates(testTitle(test)),
    rule: test.rule,
    steps: [step],
  };
}

async function fromOtherLink(pasted: string): Promise<Made> {
  const hash =
    /(?:#|%23).*/s.exec(pasted.trim())?.[0].replace(/^%23/, "#") ?? "";
  const path = pathOf(hash);
  if (path === "/type") return fromTypeLink(queryOf(hash));
  if (path === "/test") return fromTestLink(queryOf(hash));
  const lesson = lessonAt(supplies().course, path);
  if (lesson === undefined)
    return (
      (await fromSchemeLesson(path)) ??
      new Refusal({ code: "link-to-no-lesson" })
    );
  return {
    title: lessonTitle(lesson),
    steps: [lessonsStep(lesson.number, lesson.number, supplies())],
  };
}

export async function assignmentFrom(
  pasted: string,
): Promise<Assignment | AssignmentRefusal> {
  if (holdsAssignment(pasted)) return readAssignment(pasted);
  const made = await fromOtherLink(pasted);
  return made instanceof Refusal
    ? made
    : { ...newAssignment(freshAssignmentId()), ...made };
}
