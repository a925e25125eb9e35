import { expect, test } from "vitest";
import { lessonText } from "../../courses/lessonText";
import { courseIdsOn, HANDS } from "../../courses/oneHandIds";
import { markOfCourse } from "../../courses/resumeCode";
import { hashOf } from "../../hash";
import { strokeFor } from "../../layouts/layout";
import { seededRandom } from "../../random";
import { SCHEME_NAMES } from "../../typing/script";
import { IDS, layoutOf } from "../layouts/testing/shipped";
import { courseFor } from "./course";
import { oneHandCourse } from "./oneHandCourse";
import { firstReleased } from "./testing/firstReleased";

const VARIED =
  "us gb us(dvorak) us(dvorak-l) us(dvorak-r) us(colemak) de fr br ru gr il ara in th";

test.each(
  VARIED.split(" ").flatMap((id) => HANDS.map((hand) => [id, hand] as const)),
)(
  "on %s, the %s hand is asked only for keys taught so far",
  async (id, hand) => {
    const { layout, lessons, corpus } = await oneHandCourse(layoutOf(id), hand);
    const faults = lessons.flatMap((lesson) => {
      const text = lessonText(lesson, layout, corpus!, seededRandom(1));
      const isTaught = Array.from(text).every((key) => lesson.taught.has(key));
      return isTaught && text.length >= 40 ? [] : `${lesson.id}: ${text}`;
    });
    expect(faults).toEqual([]);

    const drawn = new Map(
      layout.positions.map((key) => [key.code, key.finger]),
    );
    for (const input of lessons.at(-1)!.taught) {
      const { key } = strokeFor(layout, input)!;
      expect(key.finger).toEqual({ hand, name: drawn.get(key.code)?.name });
    }
  },
);

test.each([
  ["us", "left", "fjgh"],
  ["us", "right", "fjgh"],
  ["us(dvorak-l)", "left", "deth"],
  ["us(dvorak-r)", "right", "edht"],
  ["ru", "right", "аопр"],
] as const)("on %s, the %s hand starts at %s", async (id, hand, home) => {
  const { lessons } = await oneHandCourse(layoutOf(id), hand);
  expect([...lessons[1]!.taught].join("").replace(" ", "")).toBe(home);
});

test("real words come with the first vowel", async () => {
  const { layout, lessons, corpus } = await oneHandCourse(
    layoutOf("us"),
    "left",
  );
  const text = lessonText(lessons[3]!, layout, corpus!, seededRandom(1));
  expect(text).toMatch(/\b(fur|hug|jug|rug)\b/);
});

// The hash is frozen: resume codes name lessons by their order, and completions by their ids.
test(
  "on every layout, one hand learns all that two do, and no lesson has moved",
  { tags: "slow", timeout: 120_000 },
  async () => {
    const [order, whole]: [string[], string[]] = [[], []];
    for (const id of IDS) {
      const layout = layoutOf(id);
      const course = await oneHandCourse(layout, "left");
      const { lessons } = course;
      const { taught } = lessons.at(-1)!;
      const ofTwo = (await courseFor(layout)).lessons.at(-1)!.taught;
      expect(
        [...ofTwo].filter((input) => !taught.has(input)),
        id,
      ).toEqual([]);
      expect(lessons.length, id).toBeLessThan(100);
      const named = lessons.map((one) => one.id + one.newCharacters.join(""));
      order.push(...named.slice(0, firstReleased(course).length));
      whole.push(...named);
    }
    expect(hashOf(order.join())).toBe(1717614535);
    expect(hashOf(whole.join())).toMatchInlineSnapshot(`2958966962`);
  },
);

test("a resume code tells every course from every other", () => {
  const ids = [...IDS.flatMap(courseIdsOn), ...SCHEME_NAMES];
  expect(new Set(ids.map(markOfCourse)).size).toBe(ids.length);
});
