import { capitalised, fill } from "../courses/corpus";
import { dealer, pick, type Random } from "../random";
import { CAPITALS, LETTERS } from "./alphabet";
import type { Coach } from "./coach";
import { dressed } from "./dressing";
import { allowedFor, focusFor, type Focus } from "./focus";
import { madeUpWord } from "./madeUpWords";
import { WordBank, type Words } from "./wordBank";
import { wordChooser } from "./wordChooser";

export interface CoachRound {
  readonly text: string;
  readonly focus: readonly Focus[];
}

const LENGTH = 120;
/** With fewer real words than this for a key or pair, made-up ones join them. */
const ENOUGH_WORDS = 4;
/** Of the words that hold a key or pair, only this many of the commonest are used. */
const MOST_HOLDERS = 30;
const SHARE_OF_FIRST_AIM = 0.14;
const SHARE_OF_EACH_AIM = 0.04;
const SHARE_OF_NEW_KEYS = 0.25;
const SHARE_DRESSED = 0.04;
/** The rest of the words are drawn evenly from the everyday ones, to reach their rarer pairs. */
const SHARE_BY_COMMONNESS = 0.7;

function bankFor(coach: Coach, words: Words): WordBank {
  const allowed = allowedFor(coach);
  return WordBank.of(
    words,
    Array.from(LETTERS)
      .filter((letter) => allowed.includes(letter))
      .join(""),
  );
}

/** Easy words on the learner's letters, aimed at nothing. */
export function warmUpText(coach: Coach, words: Words, random: Random): string {
  const bank = bankFor(coach, words);
  return fill(LENGTH, () => bank.any(random)).join(" ");
}

function shareOf({ reason }: Focus, rank: number): number {
  if (reason === "chosen") return 1;
  if (reason === "new") return SHARE_OF_NEW_KEYS;
  return rank === 0 ? SHARE_OF_FIRST_AIM : SHARE_OF_EACH_AIM;
}

/** A short round aimed at what slows the learner most. */
export function coachRound(
  coach: Coach,
  words: Words,
  random: Random,
  at: number,
): CoachRound {
  const allowed = allowedFor(coach);
  const bank = bankFor(coach, words);
  const best = wordChooser(coach.model, bank, random, at);
  const plainWord = (): string =>
    best(() =>
      random() < SHARE_BY_COMMONNESS ? bank.everyday(random) : bank.any(random),
    );

  function wordHolding(part: string): string {
    const small = part.toLowerCase();
    if (!/^[a-z]+$/.test(small))
      return dressed(plainWord(), part, allowed, plainWord, random);
    const isCapital = small !== part;
    const holders = bank
      .holding(isCapital ? ` ${small}` : part)
      .slice(0, MOST_HOLDERS);
    const needsMadeUp = !isCapital && random() * ENOUGH_WORDS >= holders.length;
    const madeUp = needsMadeUp
      ? madeUpWord(random, part, bank.letters, words.unwanted)
      : undefined;
    if (madeUp !== undefined) return madeUp;
    const word =
      holders.length > 0 ? best(() => pick(random, holders)) : plainWord();
    return isCapital ? capitalised(word) : word;
  }

  const marks = Array.from(coach.alphabet.earned).filter(
    (character) => !/[a-z]/i.test(character),
  );
  function ordinaryWord(): string {
    const word =
      allowed.includes(CAPITALS) && random() < SHARE_DRESSED
        ? capitalised(plainWord())
        : plainWord();
    const hasMark = marks.length > 0 && random() < SHARE_DRESSED;
    return hasMark
      ? dressed(word, pick(random, marks), allowed, plainWord, random)
      : word;
  }

  const focus = focusFor(coach, bank, at);
  // Each aim is owed its share of the words, and whichever is owed a whole one goes next.
  const aims = focus.map((aim, rank) => ({
    aim,
    part: dealer(random, aim.parts),
    share: shareOf(aim, rank),
    owed: 0.5 + random() / 2,
  }));
  const text = fill(LENGTH, () => {
    for (const each of aims) each.owed += each.share;
    const due = aims.find(({ owed }) => owed >= 1);
    if (due === undefined) return ordinaryWord();
    due.owed--;
    return "weakness" in due.aim && due.aim.weakness.kind === "word"
      ? due.part()
      : wordHolding(due.part());
  });
  return { text: text.join(" "), focus };
}
