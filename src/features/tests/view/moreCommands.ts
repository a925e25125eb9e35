import { t } from "@lingui/core/macro";
import {
  changeConditions,
  conditionsOf,
} from "../../../core/links/conditionsLink";
import type { RoundActor } from "../../../core/round/machine";
import type { Conditions } from "../../../core/tests/conditions";
import { USUAL_TEST } from "../../../core/tests/test";
import { isSoloTyping } from "../../../core/typing/conditioned";
import { pathOf } from "../../../platform/address";
import type { Command } from "../../../play/commands";
import type { TypingPlan } from "../../../play/typing/plan";
import {
  accuracyFloorInWords,
  speedFloorInWords,
  switchNames,
} from "../../../play/typing/plans/conditionsInWords";
import { changedHref, FREE_TYPING, ownTestAt } from "./links";
import { moreHref } from "./TestOptions";

const SPEEDS = [20, 40, 60, 80, 100];
const PERCENTS = [90, 95, 98];

function restart(): void {
  document.querySelector<HTMLElement>("main [data-restart] button")?.click();
}

function repeatCommands(round: RoundActor | undefined): Command[] {
  const plan = round?.getSnapshot().context.plan;
  if (plan === undefined || !isSoloTyping(plan.activity)) return [];
  const { source, isRepeat } = (plan as TypingPlan).label;
  if (source.kind !== "test" || pathOf(location.hash) !== "/test") return [];
  const way = isRepeat
    ? { run: restart }
    : { href: `${source.href}&repeat=on` };
  return [{ kind: "test", name: t`Repeat this text`, ...way }];
}

/** What is behind a test's More. Each changes the test that is open, or else the usual one. */
export function moreCommands(round: RoundActor | undefined): Command[] {
  const { hash } = location;
  const from = ownTestAt(hash) ?? USUAL_TEST;
  const chosen = conditionsOf(from);
  const command = (name: string, change: Conditions): Command => ({
    kind: "test",
    name,
    words: t`typing speed test`,
    href: changedHref(hash, changeConditions(from, change)),
  });
  const toggle = (option: string, isOn: boolean, on: Conditions): Command =>
    isOn
      ? command(
          t`Turn off: ${option}`,
          Object.fromEntries(Object.keys(on).map((key) => [key, undefined])),
        )
      : command(option, on);
  const floors = (usual: number[], own: number | undefined): number[] => [
    ...new Set([...usual, ...(own ? [own] : [])]),
  ];
  const { leastWpm, leastPercent } = chosen;
  return [
    ...repeatCommands(round),
    ...switchNames().map(([key, name]) =>
      toggle(name, chosen[key] ?? false, { [key]: true }),
    ),
    ...floors(SPEEDS, leastWpm).map((wpm) =>
      toggle(speedFloorInWords(wpm), wpm === leastWpm, { leastWpm: wpm }),
    ),
    ...floors(PERCENTS, leastPercent).map((percent) =>
      toggle(accuracyFloorInWords(percent), percent === leastPercent, {
        leastPercent: percent,
      }),
    ),
    {
      kind: "test",
      name: t`More test options`,
      words: t`any length, custom time or words`,
      href: moreHref(changedHref(hash, from)),
    },
    { kind: "test", name: t`Free typing, with no text`, href: FREE_TYPING },
  ];
}
