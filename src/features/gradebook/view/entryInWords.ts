import { t } from "@lingui/core/macro";
import { formatCount } from "../../../i18n/format";
import { listOf, setApart } from "../../../i18n/phrases";
import type { Flag, ResultStatus } from "../model/entries";
import type { Entry } from "../model/sheet";

export function statusInWords(status: ResultStatus): string {
  switch (status) {
    case "met":
      return t`Targets met`;
    case "not-met":
      return t`Targets not met`;
    case "handed-in":
      return t`Handed in`;
    case "unfinished":
      return t`Unfinished`;
    case "spoiled":
      return t`Connection lost, not counted`;
  }
}

export function flagInWords(flag: Flag): string {
  switch (flag.code) {
    case "other-text":
      return flag.from === "shared"
        ? t`Its text differs from that of every version that you shared.`
        : t`Its text differs from that of the other results.`;
    case "other-rules":
      return flag.from === "shared"
        ? t`Its rules differ from those of every version that you shared.`
        : t`Its rules differ from those of the other results.`;
    case "other-demands":
      return flag.from === "shared"
        ? t`Its targets or due date differ from those of every version that you shared.`
        : t`Its targets or due date differ from those of the other results.`;
    case "inhuman":
      return t`Its timing is too quick or too even for a person.`;
    case "copied":
      return t`The same typing was handed in by ${{ pupils: listOf(flag.by) }}.`;
    case "on-another-result":
      return t`Another of their results: ${{ remark: flagInWords(flag.flag) }}`;
  }
}

/** Short facts on one line. */
export function dotted(facts: readonly (string | false | undefined)[]): string {
  return setApart(facts.flatMap((fact) => fact || [])).join(" · ");
}

export function entryInWords({
  status,
  isLate,
  isEarlier,
  bettered,
  flags,
  result,
  outOf = 1,
}: Entry): string {
  return dotted([
    statusInWords(status),
    isLate && t`late`,
    outOf > 1 && t`best of ${{ count: formatCount(outOf) }}`,
    isEarlier && t`earlier version`,
    bettered && t`better after the date`,
    !result.mark.hasReplay && t`no replay`,
    flags.length > 0 && t`look closer`,
  ]);
}
