import { isLetter, typeable } from "../courses/corpus";
import { shuffled, type Random } from "../random";
import { toPassage, type Aside, type Passage } from "../typing/passage";
import type { Journey, Step } from "./journey";
import { LAND_IDS } from "./lands";
import type { Pool, Texts } from "./language";
import { respeller } from "./respell";
import { drillText, meetingText, wordText, type WordBrief } from "./wordText";

export interface TextOrder {
  readonly journey: Journey;
  readonly texts: Texts;
  /** In keys. */
  readonly length: number;
  /** What the learner has typed lately, the latest first. It is left until there is nothing else. */
  readonly seen: readonly string[];
  /** They have had a go at this step before, perhaps too long ago to be in `seen`. */
  readonly isAgain?: boolean;
  readonly random: Random;
}

type Brief = TextOrder & WordBrief & { readonly step: Step };

/** A text is cut only when it is this much longer than was asked for. */
const LEEWAY = 1.15;
/** Enough of a piece to know it by, even where it was cut short. */
const OPENING = 40;
const REPAIR_LENGTH = 70;
const MOST_REPAIRED = 3;

/** A space that parts two phrases, while there is no mark to do it. */
const BETWEEN = "\t";
const SHOWN_BETWEEN = " •";

/** No initial comes before it, and no small letter after it, as one does when a speaker is named. */
const SENTENCE_END =
  /(?<!(?:^|[\s.])\p{L}(?=\.))[.?!]"?(?=\n| (?!(?:- )?\p{Ll}))/gu;

function cutTo(text: string, length: number, { syllabus }: Journey): string {
  if (text.length <= LEEWAY * length) return text;
  const head = text.slice(0, LEEWAY * length + 1);
  const sentences =
    Array.from(text.matchAll(SENTENCE_END), ({ index, 0: end }) =>
      text.slice(0, index + end.length),
    ).findLast(
      (opening) =>
        opening.length < head.length &&
        !(syllabus.hasOrdinalStop && /\b\d\d?\.$/.test(opening)),
    ) ?? "";
  return sentences.length > length / 2 ? sentences : head.replace(/\s\S*$/, "");
}

/** How many texts ago a piece was typed. */
function ageOf(piece: string, seen: readonly string[]): number {
  const at = seen.findIndex((text) => text.includes(piece.slice(0, OPENING)));
  return at < 0 ? seen.length : at;
}

/** The land's own first, and then those of the lands before it. */
function poolsOf({ step, texts }: Brief, pool: Pool): (readonly string[])[] {
  return LAND_IDS.slice(0, LAND_IDS.indexOf(step.land) + 1)
    .reverse()
    .map((land) => texts.lands[land][pool] ?? []);
}

/** Whole pieces, the freshest first, taking turns between the keys that the step dwells on. */
function deal(
  brief: Brief,
  pools: readonly (readonly string[])[],
  keys: readonly string[],
  length: number,
): string[] {
  const { step, respell, random, seen } = brief;
  const left = pools
    .flatMap((pool) =>
      shuffled(random, typeable(step.taught, pool.map(respell))),
    )
    .map((piece) => ({ piece, age: ageOf(piece, seen) }))
    .sort((a, b) => b.age - a.age)
    .map(({ piece }) => piece);
  const turns = shuffled(random, keys);
  const dealt: string[] = [];
  for (let filled = 0; left.length > 0;) {
    const key = turns[dealt.length % turns.length] ?? "";
    const [piece = ""] = left.splice(
      Math.max(
        0,
        left.findIndex((one) => one.includes(key)),
      ),
      1,
    );
    if (filled > 0 && filled + piece.length / 2 > length) break;
    dealt.push(piece);
    filled += piece.length + 1;
  }
  return dealt;
}

function markBetweenPhrases({ focus, taught }: Step): string {
  const marks = [...focus.filter((key) => !isLetter(key)), ",", ";", "."];
  return marks.find((key) => ".,;".includes(key) && taught.has(key)) ?? "";
}

function spaceIn(step: Step): string {
  return markBetweenPhrases(step) === "" ? BETWEEN : " ";
}

/** Where too few can be typed yet, words make up the length. */
function phraseText(brief: Brief, length: number): string {
  const { step } = brief;
  const [mark, space] = [markBetweenPhrases(step), spaceIn(step)];
  const gap = brief.forms?.[mark] === "w k" ? " " : "";
  const phrases = deal(
    brief,
    [brief.texts.phrases],
    step.focus.filter(isLetter),
    length,
  ).join(gap + mark + space);
  const lacking = length - phrases.length;
  return lacking > length / 4
    ? `${wordText(brief, lacking)}${space}${phrases}`.trim()
    : phrases;
}

function poolText(
  brief: Brief,
  pool: Pool,
  keys: readonly string[],
  length: number,
): string {
  const pools = poolsOf(brief, pool).slice(
    0,
    pool === "specials" ? 1 : undefined,
  );
  const pieces = deal(brief, pools, keys, length);
  if (pieces.length === 0) return phraseText(brief, length);
  const isInLines = pieces.some((piece) => piece.includes("\n"));
  return cutTo(
    pieces.join(isInLines ? "\n" : " "),
    Math.max(length, OPENING),
    brief.journey,
  );
}

/** An unusual home row may leave a page's letters untaught, and other text then stands in for it. */
function storyText(brief: Brief): string {
  const { step, texts, respell, seen, isAgain, length } = brief;
  const tellings = typeable(
    step.taught,
    texts.tale[step.land].pages[step.page ?? 0]?.tellings.map(respell) ?? [],
  );
  const [telling] = (isAgain ? tellings.toReversed() : tellings).sort(
    (a, b) => ageOf(b, seen) - ageOf(a, seen),
  );
  return telling === undefined
    ? poolText(brief, "sentences", [], length)
    : cutTo(telling, length, brief.journey);
}

const respelled = new WeakMap<Journey, readonly [from: Texts, to: Texts]>();

/** The word list is too long to respell for every text. */
function withOwnWords(journey: Journey, texts: Texts): Texts {
  const [from, known] = respelled.get(journey) ?? [];
  if (known && from === texts) return known;
  const own = { ...texts, words: texts.words.map(respeller(journey, texts)) };
  respelled.set(journey, [texts, own]);
  return own;
}

function briefFor(step: Step, order: TextOrder): Brief {
  const { journey, texts } = order;
  return {
    ...order,
    step,
    texts: withOwnWords(journey, texts),
    layout: journey.layout,
    forms: journey.syllabus.forms,
    respell: respeller(journey, texts),
  };
}

function written(step: Step, order: TextOrder): string {
  const brief = briefFor(step, order);
  const { length } = order;
  switch (step.kind) {
    case "meet":
      return meetingText(brief, length);
    case "drill":
      return drillText(brief, length);
    case "words":
    case "game":
      return wordText(brief, length);
    case "phrases":
      return phraseText(brief, length);
    case "story":
      return storyText(brief);
    case "facts":
    case "riddles":
    case "jokes":
      return poolText(brief, step.kind, [], length);
    case "sentences":
    case "check":
      return step.isSpecial
        ? poolText(brief, "specials", [], length)
        : poolText(brief, "sentences", step.focus, length);
    case "review": {
      const words = wordText(brief, length / 2);
      const { stop } = order.journey.syllabus;
      const end = step.taught.has(stop) && /\p{L}$/u.test(words) ? stop : "";
      return `${words}${end}${spaceIn(step)}${poolText(brief, "sentences", step.focus, length - words.length)}`;
    }
  }
}

/** What is typed of a step's passage. */
export function stepText(step: Step, order: TextOrder): string {
  return stepPassage(step, order).text;
}

/** A fresh one, made only of the keys taught so far, with a dot that is not typed after each phrase that has no mark. A game deals its own. */
export function stepPassage(step: Step, order: TextOrder): Passage {
  const text = written(step, order);
  const passage = toPassage(text.replaceAll(BETWEEN, " "));
  const dots = Array.from(
    text.matchAll(new RegExp(BETWEEN, "g")),
    ({ index }): Aside => [index, SHOWN_BETWEEN],
  );
  return dots.length > 0 ? { ...passage, asides: dots } : passage;
}

/** The short round that follows a failed step, on the keys that failed it. */
export function repairText(
  step: Step,
  missed: readonly string[],
  order: TextOrder,
): string {
  const brief = briefFor({ ...step, focus: missed, words: undefined }, order);
  return meetingText(brief, Math.min(REPAIR_LENGTH, order.length / 2));
}

/** The keys to repair: the most missed or, where only Space was, the step's own. */
export function keysToRepair(
  { focus, taught }: Step,
  mostMissed: readonly string[],
): string[] {
  const missed = mostMissed.filter(
    (key) => key.trim() !== "" && taught.has(key),
  );
  const own = [
    ...focus.filter((key) => key.trim() !== ""),
    ...[...taught].filter(isLetter),
  ];
  return [...new Set(missed.length > 0 ? missed : own)].slice(0, MOST_REPAIRED);
}
