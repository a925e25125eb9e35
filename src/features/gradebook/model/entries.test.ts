import { expect, test } from "vitest";
import type { Targets } from "../../../core/links/typeLink";
import { ms } from "../../../core/time";
import { addTallies } from "../../../core/typing/figures";
import { markOf, type Mark } from "../../assignments/model/mark";
import { assignmentOf, resultOf } from "../../assignments/model/testing/pupil";
import { keptResultOf } from "./keptResult";
import { sheetOf } from "./sheet";

function statusOf(effort: Partial<Mark>, targets: Targets) {
  const set = assignmentOf("the cat", { targets });
  const mark = { ...markOf(resultOf("Ana", set))!, ...effort };
  const kept = keptResultOf({ seal: "", mark }, { class: "c" }, "default");
  const originals = { assignments: [set], shares: [] };
  const sheet = sheetOf({ id: "c", name: "", pupils: [] }, [kept], originals);
  return sheet.pupils[0]!.entries[0]!.status;
}

const counts = { attempts: 250, errors: 10, uncorrected: 10, correct: 240 };
const tally = { ...counts, inWholeWords: 0, active: ms(60_000) };

test("prose meets a speed target only by its net speed", () => {
  expect(statusOf({ tally }, { wpm: 45 })).toBe("met");
  expect(statusOf({ tally, prose: tally }, { wpm: 45 })).toBe("not-met");
  expect(statusOf({ tally, prose: tally }, { wpm: 40 })).toBe("met");
});

test("data entry is held to its target in net keystrokes an hour", () => {
  const { active } = tally;
  const keyed = { gross: 120, net: 100, offPad: 0, active };
  const games = { attempts: 120, errors: 3, score: 0, keyed, active };
  const alone = { tally: addTallies([]), games };
  expect(statusOf(alone, { wpm: 30 })).toBe("handed-in");
  expect(statusOf(alone, { wpm: 30, kph: 6000 })).toBe("met");
  expect(statusOf(alone, { kph: 6001 })).toBe("not-met");
  expect(statusOf({ tally, games }, { wpm: 30, kph: 6001 })).toBe("not-met");
  expect(statusOf({ tally }, { kph: 6001 })).toBe("handed-in");
});
