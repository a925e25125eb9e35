import { plural, t } from "@lingui/core/macro";
import { GOOD_ACCURACY, PASSING_ACCURACY } from "../../../core/courses/stars";
import { formatPercent } from "../../../i18n/format";
import type { Badge, BadgeId, Family } from "../model/badges";
import { FOR_SPEED } from "../model/effort";

type Words = readonly [name: () => string, task: (needs: number) => string];

function careful(rounds: number): string {
  const accuracy = formatPercent(GOOD_ACCURACY);
  return plural(rounds, {
    one: `Finish a round with ${accuracy} accuracy or better.`,
    other: `Finish # rounds with ${accuracy} accuracy or better.`,
  });
}

function perfect(rounds: number): string {
  return plural(rounds, {
    one: "Finish a round with no mistakes.",
    other: "Finish # rounds with no mistakes.",
  });
}

function practiseOn(days: number): string {
  return plural(days, {
    one: "Practise on # day.",
    other: "Practise on # days.",
  });
}

function collect(stars: number): string {
  return plural(stars, { one: "Collect # star.", other: "Collect # stars." });
}

function fullMarks(steps: number): string {
  return plural(steps, {
    one: "Get all three stars on a step or lesson.",
    other: "Get all three stars on # steps or lessons.",
  });
}

function travel(lands: number): string {
  return plural(lands, { one: "Finish # land.", other: "Finish # lands." });
}

function press(keys: number): string {
  return plural(keys, {
    one: "Press # right key.",
    other: "Press # right keys.",
  });
}

function play(game: string): string {
  return t`Finish ${game} with ${{ accuracy: formatPercent(PASSING_ACCURACY) }} accuracy or better.`;
}

function reach(speed: number): string {
  return plural(speed, {
    one: "Type # word a minute.",
    other: "Type # words a minute.",
  });
}

const WORDS: Readonly<Record<BadgeId, Words>> = {
  "careful-1": [() => t`Steady hands`, careful],
  "careful-25": [() => t`Eagle eye`, careful],
  "careful-100": [() => t`Bullseye`, careful],
  "perfect-1": [() => t`Spotless`, perfect],
  "perfect-10": [() => t`Diamond fingers`, perfect],
  "perfect-long": [
    () => t`Tightrope walker`,
    (keys) =>
      t`Finish a round of ${plural(keys, { one: "# key", other: "# keys" })} with no mistakes.`,
  ],
  "days-2": [() => t`Back for more`, practiseOn],
  "days-10": [() => t`Taking root`, practiseOn],
  "days-30": [() => t`In full bloom`, practiseOn],
  "days-60": [() => t`Mighty oak`, practiseOn],
  "busy-week": [
    () => t`Busy squirrel`,
    (days) =>
      t`Practise on ${plural(days, { one: "# day", other: "# days" })} in one week.`,
  ],
  "weeks-running": [
    () => t`Like clockwork`,
    (weeks) =>
      t`Practise every week for ${plural(weeks, { one: "# week", other: "# weeks" })}.`,
  ],
  "weeks-20": [
    () => t`Rain or shine`,
    (weeks) =>
      t`Practise in ${plural(weeks, { one: "# different week", other: "# different weeks" })}.`,
  ],
  "old-friend": [
    () => t`Old friend`,
    (days) =>
      t`Come back ${plural(days, { one: "# day", other: "# days" })} or more after your first. A break is fine!`,
  ],
  "home-row": [() => t`Right at home`, () => t`Learn the home row.`],
  capitals: [() => t`Shape shifter`, () => t`Learn to type capitals.`],
  letters: [() => t`Alphabet ace`, () => t`Learn all three rows of letters.`],
  punctuation: [() => t`On your marks`, () => t`Learn the punctuation marks.`],
  digits: [() => t`Number cruncher`, () => t`Learn all ten digits.`],
  symbols: [() => t`Code breaker`, () => t`Learn the symbols.`],
  "stars-10": [() => t`Twinkle`, collect],
  "stars-50": [() => t`Night sky`, collect],
  "stars-150": [() => t`Stargazer`, collect],
  "stars-500": [() => t`Whole galaxy`, collect],
  "full-marks-1": [() => t`Hat trick`, fullMarks],
  "full-marks-25": [() => t`Superstar`, fullMarks],
  "lands-2": [() => t`On the trail`, travel],
  "lands-5": [() => t`Explorer`, travel],
  "lands-10": [() => t`Far from home`, travel],
  "lands-15": [() => t`Special delivery`, travel],
  story: [
    () => t`Bookworm`,
    (pages) =>
      t`Pass ${plural(pages, { one: "# step", other: "# steps" })} of Fig’s story.`,
  ],
  "second-go": [
    () => t`Bounce back`,
    () => t`Pass a step or lesson that beat you before.`,
  ],
  "keys-5000": [() => t`Pitter-patter`, press],
  "keys-50000": [() => t`Key mountain`, press],
  windfall: [() => t`Apple catcher`, () => play(t`Windfall`)],
  harbour: [() => t`Harbour pilot`, () => play(t`Harbour Lights`)],
  dash: [() => t`Shadow chaser`, () => play(t`Shadow Dash`)],
  tower: [() => t`Sky builder`, () => play(t`Cloud Tower`)],
  "speed-10": [() => t`Trusty tortoise`, reach],
  "speed-20": [() => t`Happy hare`, reach],
  "speed-30": [() => t`Swift swallow`, reach],
  "speed-45": [() => t`Rocket`, reach],
};

export function badgeName({ id }: Badge): string {
  return WORDS[id][0]();
}

export function badgeTask({ id, needs }: Badge): string {
  return WORDS[id][1](needs);
}

export function familyNames(): Record<Family, string> {
  return {
    accuracy: t`Taking care`,
    days: t`Coming back`,
    keys: t`Keys learned`,
    stars: t`Stars`,
    journey: t`The journey`,
    effort: t`Sticking at it`,
    arcade: t`The arcade`,
    speed: t`Speed`,
  };
}

export function speedTerms(): string {
  const { keys, seconds } = FOR_SPEED;
  return t`A speed counts with ${{ accuracy: formatPercent(GOOD_ACCURACY) }} accuracy, in a round of at least ${plural(keys, { one: "# key", other: "# keys" })} and ${plural(seconds, { one: "# second", other: "# seconds" })}.`;
}
