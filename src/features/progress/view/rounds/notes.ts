import { t } from "@lingui/core/macro";
import {
  charactersAMinute,
  committedIn,
} from "../../../../core/games/committed";
import { netKph } from "../../../../core/games/keyed";
import type { PastRound } from "../../../../core/history/past";
import { conditionsOf } from "../../../../core/links/conditionsLink";
import { readTestLink } from "../../../../core/links/testLink";
import { kindOf } from "../../../../core/progress/selection";
import { Refusal } from "../../../../core/refusal";
import { USUAL_TEST, type Test } from "../../../../core/tests/test";
import { SCHEME_NAMES } from "../../../../core/typing/script";
import { formatCount } from "../../../../i18n/format";
import { formatMoment } from "../../../../i18n/phrases";
import { kindNames } from "../../../../i18n/roundKinds";
import { schemeTitle } from "../../../../i18n/schemes";
import { queryOf } from "../../../../platform/address";
import {
  conditionsInWords,
  failureInWords,
} from "../../../../play/typing/plans/conditionsInWords";

/** A round that was no test has the usual one's terms, which need no words. */
function testOf({ source }: PastRound): Test {
  const test =
    source.kind === "test" && readTestLink([...queryOf(source.href)]);
  return !test || test instanceof Refusal ? USUAL_TEST : test;
}

/** Why and when a test failed, if it did. */
export function failureOf(round: PastRound): string | undefined {
  return round.activity === "typing" && round.outcome === "lost"
    ? failureInWords(conditionsOf(testOf(round)), round.tally)
    : undefined;
}

function kindInWords(round: PastRound): string {
  const { source, activity } = round;
  if (source.kind === "level")
    return t`Level ${{ number: formatCount(source.level) }}`;
  if (source.kind === "welcome") return t`First visit`;
  const name = kindNames()[kindOf(round)];
  return activity === "imported" ? t`From ${{ tutor: name }}` : name;
}

/** `terms` are as `schemeTerms` wrote them. */
function schemeNotes(terms: string): string[] {
  const [name, exact] = terms.split(" ");
  const known = SCHEME_NAMES.find((one) => one === name);
  return [
    t`${{ scheme: known ? schemeTitle(known) : terms }}, speed in keys`,
    ...(exact ? [t`only the keys shown`] : []),
  ];
}

/** "Test · free rule · 2 Mar 2026, 10:00" */
export function notesOn(round: PastRound): string {
  const [test, committed] = [testOf(round), committedIn(round)];
  return [
    kindInWords(round),
    ...(round.activity === "game" && round.tally.keyed
      ? [t`${{ speed: formatCount(netKph(round.tally.keyed)) }} KPH`]
      : []),
    ...(committed
      ? [t`${{ speed: formatCount(charactersAMinute(committed)) }} CPM`]
      : []),
    ...(round.activity === "typing" && round.rules.rule === "free"
      ? [t`free rule`]
      : []),
    ...(round.activity === "typing" && round.rules.scheme
      ? schemeNotes(round.rules.scheme)
      : []),
    ...conditionsInWords(conditionsOf(test)),
    ...(test.isRepeat ? [t`repeated text`] : []),
    ...(failureOf(round) ? [t`failed`] : []),
    ...(round.outcome === "interrupted" ? [t`interrupted`] : []),
    formatMoment(round.startedAt),
  ].join(" · ");
}
