import { expect, test } from "vitest";
import { nextLesson, type Course, type Lesson } from "../../courses/course";
import { lessonText } from "../../courses/lessonText";
import {
  markOfCourse,
  readResumeCode,
  resumeCode,
} from "../../courses/resumeCode";
import { progressIn } from "../../courses/progress";
import { hashOf } from "../../hash";
import { emulator } from "../../layouts/emulate";
import { likelyLayout } from "../../layouts/guess";
import { strokeFor, type Layout, type Stroke } from "../../layouts/layout";
import { seededRandom } from "../../random";
import { toPassage } from "../../typing/passage";
import plainKeys from "../layouts/plainKeys.json";
import { IDS, layoutOf } from "../layouts/testing/shipped";
import { courseFor } from "./course";
import { firstReleased } from "./testing/firstReleased";

/** Presses the keys that the keyboard points to, and gives what they type. */
function typedByPlace(layout: Layout, input: string): string {
  const type = emulator();
  const press = (stroke: Stroke | undefined): string =>
    stroke
      ? press(stroke.first) +
        type(layout, {
          code: stroke.key.code,
          shift: !!stroke.shift,
          altGr: !!stroke.altGr,
        })
      : "";
  return press(strokeFor(layout, input));
}

test(
  "every lesson of every layout can be finished with the keys taught so far",
  { tags: "slow", timeout: 120_000 },
  async () => {
    const faults: string[] = [];
    for (const id of IDS) {
      const { layout, lessons, corpus } = await courseFor(layoutOf(id));
      if (lessons.length < 12 || lessons.length > 99)
        faults.push(`${id} has ${lessons.length} lessons`);
      for (const input of lessons.at(-1)!.taught)
        if (input !== "\n" && typedByPlace(layout, input) !== input)
          faults.push(`${id} cannot type ${input}`);
      for (const lesson of lessons) {
        const { text } = toPassage(
          lessonText(lesson, layout, corpus!, seededRandom(lesson.number)),
        );
        const untaught = Array.from(text).filter(
          (input) => !lesson.taught.has(input),
        );
        if (text.length < 40 || untaught.length > 0)
          faults.push(`${id} ${lesson.id}: ${text}`);
      }
    }
    expect(faults).toEqual([]);
  },
);

test.each(["gb", "es", "fr", "de", "pt", "br", "it", "ru"])(
  "the course for %s comes to spell 500 words or more",
  async (id) => {
    const { lessons, corpus } = await courseFor(layoutOf(id));
    const { taught, exercise } = lessons.find(({ id }) => id === "words-3")!;
    const spelled = new Set(
      corpus!.commonest.filter((word) =>
        Array.from(word).every((letter) => taught.has(letter)),
      ),
    );
    expect(exercise.kind).toBe("commonest");
    expect(spelled.size).toBeGreaterThanOrEqual(
      Math.max(500, corpus!.commonest.length * 0.99),
    );
  },
);

test("the Hebrew course does not teach the Latin capitals on its upper level", async () => {
  const { lessons } = await courseFor(layoutOf("il"));
  expect([...lessons.at(-1)!.taught].join("")).not.toMatch(/[A-Z]/);
});

test("the place in one course is no place in another", async () => {
  const last = {
    version: 1,
    kind: "lesson",
    course: "fr",
    lesson: "top-3",
  } as const;
  const next = async (id: string) =>
    nextLesson(await courseFor(layoutOf(id)), new Map(), last)?.id;
  expect([await next("fr"), await next("de")]).toEqual(["top-3", "home-1"]);
});

// Frozen: resume codes name lessons by their order, and completions by their ids.
test(
  "no layout's lessons have moved",
  { tags: "slow", timeout: 60_000 },
  async () => {
    const courses = await Promise.all(IDS.map((id) => courseFor(layoutOf(id))));
    const hashOfAll = (lessonsOf: (course: Course) => readonly Lesson[]) =>
      hashOf(
        courses
          .flatMap(lessonsOf)
          .map(({ id, newCharacters }) => id + newCharacters.join(""))
          .join(),
      );
    expect(hashOfAll(firstReleased)).toBe(3201017774);
    expect(hashOfAll(({ lessons }) => lessons)).toMatchInlineSnapshot(
      `1146525073`,
    );
  },
);

async function textOf(id: string, lessonId: string): Promise<string> {
  const { layout, lessons, corpus } = await courseFor(layoutOf(id));
  const lesson = lessons.find((one) => one.id === lessonId)!;
  return [1, 2, 3, 4, 5]
    .map((seed) => lessonText(lesson, layout, corpus!, seededRandom(seed)))
    .join(" ");
}

test.each("es latam fr be ca de ch it br pt ru ara pl tr tr(f)".split(" "))(
  "the course for %s ends in real sentences",
  async (id) => {
    expect(await textOf(id, "sentences-1")).toMatch(/(\p{L}+ ){3}\p{L}+\./u);
  },
);

test.each([
  ["es", "last-1", /¿\p{L}+\?/u, /\p{L}{3}¿/u],
  ["es", "marks-in-sentences", /¡[^!]+!/, /^[^¿]*\?/],
  ["es", "words-1", / y /, /\d/],
  ["fr", "marks-2", /\p{L}{3} \?/u, /\p{L}{3}\?/u],
  ["fr", "marks-3", / l'\p{L}{3}/u, / '\p{L}{2}/u],
  ["fr", "sentences-1", /é/, /[ÉÀÇ]/],
  ["ch", "enter-1", /ss/, /[ßÄÖÜ]/],
  ["ara", "marks-in-sentences", /؟/, /[?,]/],
  ["tr", "shift-1", /İ\p{Ll}{2}/u, /\bI(ki|çin|yi|lk|nsan)/],
])(
  "on %s, %s is written as the language is",
  async (id, lesson, right, wrong) => {
    const text = await textOf(id, lesson);
    expect(text).toMatch(right);
    expect(text).not.toMatch(wrong);
  },
);

test("a resume code names its layout", async () => {
  const standing = progressIn(
    await courseFor(layoutOf("de")),
    new Map([
      ["home-1", 3],
      ["home-2", 2],
    ]),
    undefined,
  );
  expect(readResumeCode(resumeCode(standing), 70)).toEqual({
    stars: [3, 2],
    place: 2,
    mark: markOfCourse("de"),
  });
});

test.each([
  [{ KeyY: "z", KeyA: "a" }, "us", "de"],
  [{ KeyY: "z", KeyA: "a" }, "cz", "cz"],
  [{ KeyQ: "a" }, "us", "fr"],
  [{ KeyS: "o", KeyD: "e" }, "gb", "us(dvorak)"],
  [{ KeyF: "а", KeyJ: "о" }, "us", "ru"],
  [{ KeyF: "字" }, "us", undefined],
])("the keys %j in %s look like %s", (keys, region, id) => {
  expect(likelyLayout(new Map(Object.entries(keys)), plainKeys, region)).toBe(
    id,
  );
});
