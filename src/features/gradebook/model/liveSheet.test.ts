import { expect, test } from "vitest";
import { between, pick, seededRandom } from "../../../core/random";
import { termsOf } from "../../assignments/model/shares";
import type { Originals } from "./columns";
import { keptResultOf, NO_CLASS, type KeptResult } from "./keptResult";
import { liveSheetOf } from "./liveSheet";
import { byId } from "./resultLists";
import { sheetOf } from "./sheet";
import { anyClass, anyResult, perhaps, WORK } from "./testing/muddle";
import { assignmentOf, resultOf } from "../../assignments/model/testing/pupil";
import { kept, NO_ROSTER, withRoster } from "./testing/teacher";
import { written } from "./testing/written";

const NONE: Originals = { assignments: [], shares: [] };

test.each(Array.from({ length: 30 }, (_, seed) => seed))(
  "a sheet that is kept up equals one that is worked out afresh, from seed %i",
  (seed) => {
    const random = seededRandom(seed);
    const [live, stored] = [liveSheetOf(), new Map<string, KeptResult>()];
    let [group, originals] = [anyClass(random, "c"), NONE];
    const anyFiling = () => ({
      class: perhaps(random, ["other", NO_CLASS]) ?? "c",
      pupil: perhaps(random, [undefined, "p0", "p1", "left", "left too"]),
    });
    function change() {
      const [chance, old] = [random(), perhaps(random, [...stored.values()])];
      if (chance < 0.02) group = anyClass(random, pick(random, ["c", "other"]));
      else if (chance < 0.04)
        originals = {
          assignments: [pick(random, WORK)],
          shares: [termsOf(pick(random, WORK))],
        };
      else if (!old) {
        const result = keptResultOf(anyResult(random), anyFiling(), "default");
        stored.set(result.id, result);
      } else if (chance < 0.7) stored.delete(old.id);
      else stored.set(old.id, { ...old, filing: anyFiling() });
    }

    for (let step = 0; step < 40; step++) {
      for (let left = between(random, 1, 2); left > 0; left--) change();
      const results = [...stored.values()].sort(byId);
      expect(written(live(group, results, originals))).toBe(
        written(sheetOf(group, results, originals)),
      );
    }
  },
);

test("one more result leaves the other pupils and assignments as they were", () => {
  const group = withRoster(NO_ROSTER, ["Ana", "Ben"]);
  const [ana, ben, more] = [
    ["Ana", "a"],
    ["Ben", "a"],
    ["Ben", "b"],
  ].map(([name, id]) =>
    kept(resultOf(name!, assignmentOf("a big brown bear", { id, title: id }))),
  );
  const live = liveSheetOf();
  const before = live(group, [ana!, ben!].sort(byId), NONE);
  const after = live(group, [ana!, ben!, more!].sort(byId), NONE);
  expect(after.pupils[0]).toBe(before.pupils[0]);
  expect(after.columns).toContain(before.columns[0]);
  expect(after.pupils[1]!.entries).toHaveLength(2);
});
