import type { Stroke } from "../review/strokes";
import { onSyllabus } from "./adapt";
import { firstAlphabet, withEarned } from "./alphabet";
import { afterEvidence, newCoach, type Coach } from "./coach";
import type { SkillKind } from "./model";
import type { Skill } from "./skill";
import { ENGLISH } from "./syllabus";

type Preference = (own: Skill, other: Skill) => boolean;

/** With this many presses of its own, a key needs no head start. */
const WELL_KNOWN = 30;

function merged(own: Coach, other: Coach, prefersOther: Preference): Coach {
  const skills = (kind: SkillKind): Map<string, Skill> => {
    const kept = new Map(own.model[kind]);
    for (const [name, skill] of other.model[kind]) {
      const known = kept.get(name);
      if (known === undefined || prefersOther(known, skill))
        kept.set(name, skill);
    }
    return kept;
  };
  const pressesOf = ({ model }: Coach): number =>
    model.key.get(" ")?.presses ?? 0;
  const isOtherWiser =
    own.model.usualTime === 0 || pressesOf(other) > pressesOf(own);
  const { usualTime, usualMissRate } = (isOtherWiser ? other : own).model;
  const syllabus = own.alphabet.syllabus ?? other.alphabet.syllabus ?? ENGLISH;
  const ours = onSyllabus(own, syllabus);
  const theirs = onSyllabus(other, syllabus);
  const [ahead, behind] =
    theirs.alphabet.earned.length > ours.alphabet.earned.length
      ? [theirs, ours]
      : [ours, theirs];
  return {
    ...ours,
    model: {
      usualTime,
      usualMissRate,
      key: skills("key"),
      pair: skills("pair"),
      word: skills("word"),
    },
    alphabet: withEarned(ahead.alphabet, behind.alphabet.earned),
    path: own.path ?? other.path,
  };
}

/** One learner's coaches from two computers. Of each key, the one that has seen more is believed. */
export function mergeCoaches(own: Coach, other: Coach): Coach {
  return merged(own, other, (known, skill) => skill.presses > known.presses);
}

/**
 * Fills in what the coach does not know from another tutor's rounds, oldest first. They count as
 * seen `at` their import: the coach would take those of a year ago as forgotten.
 */
export function withHeadStart(
  coach: Coach,
  rounds: readonly (readonly Stroke[])[],
  at: number,
): Coach {
  const elsewhere = rounds.reduce(
    (before: Coach, strokes, index) =>
      afterEvidence(before, {
        id: String(index),
        text: "",
        strokes,
        isCoached: false,
        at,
      }),
    {
      ...newCoach(coach.layout, coach.profile),
      alphabet: firstAlphabet(coach.alphabet.syllabus),
    },
  );
  return merged(
    coach,
    elsewhere,
    (known, skill) => known.presses < Math.min(WELL_KNOWN, skill.presses),
  );
}
