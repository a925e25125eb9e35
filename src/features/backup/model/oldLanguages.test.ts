import { expect, test } from "vitest";
import backup1 from "./testing/backup1.json";
import type { RoundSummary, Source } from "../../../core/history/formats";
import { summaryFormat } from "../../../core/history/formats";
import { pastRoundFormat } from "../../../core/history/past";
import { read } from "../../../core/history/read";
import { typed } from "../../../core/history/testing/rounds";
import { languageOfRound } from "../../../core/progress/language";
import { selected } from "../../../core/progress/selection";

const round = (layout: string, source: Source, more?: Partial<RoundSummary>) =>
  typed("2026-03-02", 50, 0, 60, { layout, source, ...more });
const lesson = (course: string): Source => ({
  kind: "lesson",
  course,
  lesson: "home-1",
});
const testAt = (href: string): Source => ({ kind: "test", href });

test("the frozen backup's lesson and test were English", () => {
  const rounds = backup1.profiles[0]!.shelves.rounds.map((stored) =>
    read(pastRoundFormat, stored)!,
  );
  expect(rounds.map((one) => [one.source.kind, languageOfRound(one)])).toEqual([
    ["lesson", "en"],
    ["test", "en"],
  ]);
});

test.each<[string, Source, string | undefined]>([
  ["de", testAt("#/test?seconds=30&seed=1"), "en"],
  ["de", { kind: "level", level: 2 }, "en"],
  ["de", lesson("en"), "en"],
  ["de", lesson("de"), "de"],
  ["ru", lesson("left-hand.ru"), "ru"],
  ["gb", lesson("journey.en.asdfghjkl;"), "en"],
  ["be", { kind: "coach" }, "fr"],
  ["ru", testAt("#/coach/today"), "ru"],
  ["th", { kind: "daily" }, undefined],
  ["de", { kind: "link" }, undefined],
  ["us", testAt("#/test?code=any&language=go"), undefined],
])("a round from before, on %s from %o, was in %s", (layout, source, tag) => {
  expect(languageOfRound(round(layout, source))).toBe(tag);
});

test("a round keeps its language when it is read back, and can be selected by it", () => {
  const french = round("us", { kind: "coach" }, { language: "fr" });
  const rounds = [
    read(summaryFormat, JSON.parse(JSON.stringify(french)))!,
    round("us", { kind: "coach" }),
    round("fr", { kind: "level", level: 1, language: "fr" }),
  ];
  expect(selected(rounds, { language: "fr" })).toEqual([rounds[0], rounds[2]]);
  expect(selected(rounds, { language: "en" })).toEqual([rounds[1]]);
});
