import { plural, t } from "@lingui/core/macro";
import { capitalised } from "../../../core/courses/corpus";
import { countCharacters } from "../../../core/typing/fold";
import { formatCount, formatNumber } from "../../../i18n/format";
import { formatTimesAsLong, listOf } from "../../../i18n/phrases";
import type { Coach } from "../model/coach";
import type { RoundReason, Skill, SlowKeysReason } from "../model/roundReason";
import { keysInWords, quoted } from "./keyNames";

function nameOf({ kind, name }: Skill): string {
  if (kind === "word") return t`the word “${name}”`;
  const [first = "", second] = Array.from(name, quoted);
  return second === undefined ? first : t`${first} then ${second}`;
}

function slownessInWords(skill: Skill, ratio: number): string {
  const timesAsLong = formatTimesAsLong(ratio);
  if (skill.kind === "word")
    return t`The word “${{ word: skill.name }}” takes you ${timesAsLong} as your other words.`;
  const name = capitalised(nameOf(skill));
  return skill.kind === "pair"
    ? t`${name} takes you ${timesAsLong} as your other pairs.`
    : t`${name} takes you ${timesAsLong} as your other keys.`;
}

function slowKeysInWords({ keys, least, most }: SlowKeysReason): string {
  const [names, count] = [capitalised(listOf(keys.map(quoted))), keys.length];
  const timesAsLong =
    least === most
      ? formatTimesAsLong(most)
      : t`${{ least: formatNumber(least, 1) }} to ${plural({ most: Math.round(most * 10) / 10 }, { one: "# time", other: "# times" })} as long`;
  return plural(count, {
    one: `${names} takes you ${timesAsLong} as your other keys.`,
    other: `${names} take you ${timesAsLong} as your other keys.`,
  });
}

export function reasonInWords(reason: RoundReason, coach: Coach): string {
  switch (reason.code) {
    case "placing":
      return t`We start with a few letters. If you can already type, this round will show it.`;
    case "exploring":
      return t`No key stands out as weak, so this round looks for what to work on next.`;
    case "chosen":
      return t`You chose to work on ${{ keys: keysInWords(reason.keys, coach) }}.`;
    case "new": {
      const keys = keysInWords(reason.keys, coach);
      const count = countCharacters(reason.keys);
      return plural(count, {
        one: `You are learning ${keys}. Type it surely and smoothly to earn more keys.`,
        other: `You are learning ${keys}. Type them surely and smoothly to earn more keys.`,
      });
    }
    case "slow":
      return slownessInWords(reason.skill, reason.ratio);
    case "missed":
      return t`You miss ${{ name: nameOf(reason.skill) }} about one time in ${{ tries: formatCount(reason.oneIn) }}.`;
    case "check":
      return t`Checking on ${{ name: nameOf(reason.skill) }}, which used to hold you up.`;
    case "slow-keys": {
      const besides =
        reason.alsoLearning === undefined
          ? t`This round gives you extra practice.`
          : t`You are also learning ${{ keys: keysInWords(reason.alsoLearning, coach) }}.`;
      return `${slowKeysInWords(reason)} ${besides}`;
    }
  }
}
