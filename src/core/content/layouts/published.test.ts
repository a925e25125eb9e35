import { expect, test } from "vitest";
import { courseIdsOn } from "../../courses/oneHandIds";
import { markOfCourse } from "../../courses/resumeCode";
import { hashOf } from "../../hash";
import { markOfJourney } from "../../journey/code";
import { SCHEME_NAMES } from "../../typing/script";
import { journeyOn } from "../journeys";
import { courseFor } from "../languages/course";
import { oneHandCourse } from "../languages/oneHandCourse";
import { layoutNames } from "./layoutNames";
import names from "./names.json";
import { PUBLISHED } from "./published";
import { publishedLayout } from "./publishedLayout";
import { us } from "./us";

const IDS = Object.keys(PUBLISHED);

test.each(IDS)(
  "%s types each character of the US layout once, and has a Journey of its own",
  (id) => {
    const layout = publishedLayout(id);
    expect(Object.values(layout.keys).flat().sort()).toEqual(
      Object.values(us.keys).flat().sort(),
    );
    expect(journeyOn(layout)?.id).toBe(`journey.en.${id}`);
  },
);

test("none has the id or the resume codes of another layout", () => {
  expect(IDS.filter((id) => id in names)).toEqual([]);
  const all = Object.keys(layoutNames);
  const courses = [...all.flatMap(courseIdsOn), ...SCHEME_NAMES];
  expect(new Set(courses.map(markOfCourse)).size).toBe(courses.length);
  expect(new Set(all.map((id) => markOfJourney("en", id))).size).toBe(
    all.length,
  );
});

// Frozen: resume codes name lessons by their order, and stars by their ids.
test(
  "no key, lesson or step of theirs has moved",
  { tags: "slow" },
  async () => {
    const hashes: Record<string, number> = {};
    for (const layout of IDS.map(publishedLayout)) {
      const courses = [
        await courseFor(layout),
        await oneHandCourse(layout, "left"),
        await oneHandCourse(layout, "right"),
      ];
      hashes[layout.id] = hashOf(
        JSON.stringify([
          layout.keys,
          courses.map(({ lessons }) =>
            lessons.map(({ id, newCharacters }) => [id, newCharacters]),
          ),
          journeyOn(layout)!.steps.map(({ id, teaches }) => [id, teaches]),
        ]),
      );
    }
    expect(hashes).toMatchInlineSnapshot(`
      {
        "us(apt_v3)": 3055684284,
        "us(canary)": 733328488,
        "us(canary_ortho)": 3569504616,
        "us(colemak_dh_ortho)": 2198597588,
        "us(engram)": 1388224093,
        "us(gallium)": 2498878624,
        "us(gallium_colstag)": 1434646248,
        "us(graphite)": 1028877304,
        "us(hands_down_neu)": 4264930007,
        "us(semimak)": 1459762975,
        "us(sturdy)": 133999630,
      }
    `);
  },
);
