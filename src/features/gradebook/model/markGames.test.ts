import { expect, test, vi } from "vitest";
import type { Assignment } from "../../assignments/model/assignment";
import { briefOf } from "../../assignments/model/brief";
import { contentOfGame } from "../../../core/games/steps";
import type { FullResult, Result } from "../../assignments/model/result";
import { assignmentOf } from "../../assignments/model/testing/pupil";
import {
  openResult,
  sealResult,
  shortForm,
} from "../../assignments/model/resultLink";
import type { Song } from "../../lyrics/model/formats";
import { splitLyrics } from "../../lyrics/model/split";
import { Player } from "../../../core/round/testing/player";
import { flagInWords } from "../view/entryInWords";
import { gradebookCsv } from "../view/gradebookCsv";
import { markOf } from "../../assignments/model/mark";
import { overviewOf } from "./overview";
import { keptResultOf } from "./keptResult";
import { sheetOf } from "./sheet";
import { gameNamed } from "../../../core/catalog";
import type { GameStep } from "../../../core/games/game";

vi.stubGlobal("navigator", { language: "en-GB" });

const songStep = (lyrics: string): GameStep => ({
  kind: "song",
  song: splitLyrics({ lyrics }) as Song,
  difficulty: "whole",
});
const SONG = songStep("a b c d");
const SET: Assignment = assignmentOf("", {
  steps: [SONG],
  targets: { wpm: 20, accuracy: 0.9 },
});

function played(
  name: string,
  presses: string,
  pace: number,
  step = SONG,
): FullResult {
  const content = contentOfGame(step)!;
  const player = new Player({
    activity: gameNamed(content.game).activityFor(content),
    setup: content,
    pausesOnBlur: true,
  });
  for (const [index, label] of Array.from(presses).entries())
    player.at(index * pace).key(label);
  return {
    name,
    at: 1,
    day: "2026-03-02",
    code: "",
    brief: briefOf(SET),
    tries: 1,
    parts: [],
    games: [{ task: 0, content, log: player.round.log }],
  };
}

function sheetWith(results: Result[]) {
  const kept = results.map((result) => {
    const seal = sealResult(result)!;
    const mark = markOf(openResult(seal) as Result)!;
    return keptResultOf({ seal, mark }, { class: "c" }, "default");
  });
  return sheetOf({ id: "c", name: "7B", pupils: [] }, kept, {
    assignments: [SET],
    shares: [],
  });
}

test("a game is marked from its journal, and held to the accuracy target alone", () => {
  const sheet = sheetWith([
    played("Ana", "abcd", 1),
    played("Ben", "acbcd", 2),
    shortForm(played("Cy", "adbdcd", 3)),
    played("Di", "ab", 1),
  ]);
  expect(
    sheet.pupils.map(({ entries: [entry], games }) => [
      entry!.status,
      entry!.flags,
      games!.score,
    ]),
  ).toEqual([
    ["met", [], 46],
    ["not-met", [], 31],
    ["not-met", [], 20],
    ["unfinished", [], 21],
  ]);
  expect(
    overviewOf(sheet.pupils).troubles.map(({ name, pupils }) => [name, pupils]),
  ).toEqual([
    ["b", 2],
    ["c", 1],
  ]);
  expect(gradebookCsv("7B", sheet).split("\r\n")[2]).toMatch(
    /^Ben,7B,Homework,Targets not met,2026-03-02,,,.*,31,80,b$/,
  );
});

test("another song, a copy and an impossible speed are flagged", () => {
  const { pupils } = sheetWith([
    played("Ana", "xy", 1, songStep("x y")),
    played("Ben", "abcd", 1),
    played("Cy", "abcd", 1),
    played("Di", "acdcdcdcdcdbcd", 0.001),
  ]);
  expect(
    pupils.map(({ entries }) => entries[0]!.flags.map(flagInWords).join()),
  ).toEqual(
    [/text differs/, /by Cy/, /by Ben/, /too quick/].map((flag) =>
      expect.stringMatching(flag),
    ),
  );
});

test("a damaged journal is no mark", () => {
  const result = played("Ana", "abcd", 1);
  expect(
    markOf({ ...result, games: [{ ...result.games![0]!, log: "aaaaaa" }] }),
  ).toBeUndefined();
});
