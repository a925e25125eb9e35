import { useSelector } from "@xstate/react";
import { lazy, use, type ReactElement } from "react";
import type { Plan } from "../../core/round/activity";
import { IfPossible } from "../../ui/WhenReady";
import { attendantOf } from "../round/attendants";
import { HostedRound } from "../round/useRound";

const RoundTags = lazy(async () => ({
  default: (await import("./RoundTags")).RoundTags,
}));

/** The tags of the round that has just ended, once it has been kept. */
export function ResultTags({
  plan,
}: {
  readonly plan: Plan;
}): ReactElement | undefined {
  const round = use(HostedRound);
  const saved = useSelector(
    round && attendantOf(round, "recorder"),
    (now) => now?.context.lastSave,
  );
  if (saved?.plan !== plan) return undefined;
  return (
    <IfPossible>
      <RoundTags id={saved.stamp.id} isDiscreet />
    </IfPossible>
  );
}
