import { expect, test } from "vitest";
import { markOf } from "../../assignments/model/mark";
import { assignmentOf, resultOf } from "../../assignments/model/testing/pupil";
import { keptResultOf } from "../../gradebook/model/keptResult";
import { cardCode, plainCode } from "./codes";
import { hardKeys } from "./figures";
import { movingOf } from "./moving";
import { shortNames } from "./people";
import { rosterChange } from "./rosters";

test("the door shows given name and initial, and tells namesakes apart", () => {
  expect(
    shortNames([
      "Ana Maria Silva",
      "Sam Lewis",
      "Sam Lowe",
      "Kim Park",
      "Kim Park",
      "Madonna",
      "李 明",
      "Zoë 𠮷田",
    ]),
  ).toEqual([
    "Ana S.",
    "Sam Le.",
    "Sam Lo.",
    "Kim Par.",
    "Kim Par. (2)",
    "Madonna",
    "李 明",
    "Zoë 𠮷.",
  ]);
});

test.each(["BCDF-GHJK-2345", " bcdf ghjk 2345 ", "ＢＣＤＦ–ghjk_2345."])(
  "a card's code is read as it is typed: %s",
  (typed) => {
    expect(cardCode(plainCode(typed))).toBe("BCDF-GHJK-2345");
  },
);

test("a key is hard only if chance does not explain its misses", () => {
  expect(
    hardKeys([
      ["e", 1000, 30],
      ["t", 800, 28],
      ["i", 100, 6],
      ["b", 60, 12],
      ["q", 2, 2],
    ]),
  ).toEqual([["b", 60, 12]]);
  expect(hardKeys([])).toEqual([]);
});

const pupil = (id: string, name: string) => ({ id, name, aliases: [] });

test("saving a roster sends only what was changed", () => {
  const before = {
    id: "c",
    name: "Year 4",
    pupils: [pupil("a", "Ana"), pupil("b", "Ben"), pupil("c", "Cy")],
  };
  const after = {
    ...before,
    pupils: [pupil("a", "Ana"), pupil("b", "Benji"), pupil("d", "Dee")],
  };
  expect(rosterChange(before, after)).toEqual({
    class: "c",
    pupils: after.pupils.slice(1),
    leavers: ["c"],
  });
});

test("a gradebook's names become pupils only where it has no roster, and its leavers are archived", () => {
  const result = (name: string, id?: string) =>
    keptResultOf(
      {
        seal: name,
        mark: markOf(resultOf(name, assignmentOf("the cat sat")))!,
      },
      { class: "c", pupil: id },
      "p",
    );
  const results = [
    result("Ana Silva"),
    result("Zed Stranger"),
    result("Old Pupil", "left"),
  ];
  const moved = (pupils: ReturnType<typeof pupil>[]) => {
    const moving = movingOf({ id: "c", name: "", pupils }, results);
    const nameOf = (id: string | null) =>
      moving.pupils.find((one) => one.id === id)?.name;
    return [
      Object.fromEntries(
        moving.results.map(([{ seal }, id]) => [seal, nameOf(id)]),
      ),
      moving.leavers.map(nameOf),
    ];
  };
  const all = {
    "Ana Silva": "Ana Silva",
    "Zed Stranger": "Zed Stranger",
    "Old Pupil": "Old Pupil",
  };
  expect(moved([])).toEqual([all, ["Old Pupil"]]);
  expect(moved([pupil("a", "Ana Silva")])).toEqual([
    { ...all, "Zed Stranger": undefined },
    ["Old Pupil"],
  ]);
});
