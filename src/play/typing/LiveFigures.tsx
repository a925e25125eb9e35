import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { memo, type ReactElement } from "react";
import type { ClockFace } from "../../core/round/clock";
import { activeTime } from "../../core/round/round";
import { ms, SECOND, type Instant } from "../../core/time";
import {
  accuracy,
  roundedPercent,
  tallyOf,
  wpm,
} from "../../core/typing/figures";
import { formatClock, formatCount, formatPercent } from "../../i18n/format";
import { now } from "../../platform/clock";
import { settings } from "../../platform/storage/settings";
import { Meter } from "../../ui/Meter";
import { ClockDial, Dial } from "../round/Dial";
import { useRoundReading } from "../round/useRoundReading";
import { startOf, type PlannedRound, type TypingActor } from "./plan";

/* Each key reads plain numbers. A figure is written out only when it changes, and its label not even then. */

interface LiveProps {
  readonly actor: TypingActor;
}

function secondsGone(round: PlannedRound, at: Instant): number {
  return Math.floor(activeTime(round, at) / SECOND);
}

/** A timed test counts down. */
function secondsShown(round: PlannedRound, at: Instant): number {
  const [{ seconds }, gone] = [round.state, secondsGone(round, at)];
  return seconds === undefined ? gone : seconds - gone;
}

function Time({ actor }: LiveProps): string {
  return formatClock(ms(useRoundReading(actor, secondsShown) * SECOND));
}

const Count = memo(function Count({
  value,
}: {
  readonly value: number;
}): string {
  return formatCount(value);
});

function speedNow(actor: TypingActor): number {
  const round = actor.getSnapshot().context;
  return Math.round(wpm(tallyOf(round.state, activeTime(round, now()))));
}

/** Changes each second and each fifth key. A figure that flickers at every key is costly, and no use. */
function Speed({ actor }: LiveProps): ReactElement {
  useRoundReading(actor, secondsGone);
  useRoundReading(actor, ({ state }) => state.pace.samples.at(-1)?.active);
  return <Count value={speedNow(actor)} />;
}

function Accuracy({ actor }: LiveProps): string {
  const share = useRoundReading(actor, ({ state, plan }) => {
    const exact = plan.conditions?.isBlind ? null : accuracy(state);
    return exact && roundedPercent(exact, 0) / 100;
  });
  return formatPercent(share, 0);
}

export function LiveFigures({
  actor,
  face,
}: LiveProps & { readonly face: ClockFace }): ReactElement {
  const chosen = useAtom(settings);
  return (
    <>
      {(chosen.liveTime === "shown" ||
        (face !== "running" && actor.getSnapshot().context.state.seconds)) && (
        <ClockDial face={face} time={<Time actor={actor} />} />
      )}
      {chosen.liveSpeed === "shown" && (
        <Dial value={<Speed actor={actor} />} label={t`WPM`} />
      )}
      {chosen.liveAccuracy === "shown" && (
        <Dial value={<Accuracy actor={actor} />} label={t`accuracy`} />
      )}
    </>
  );
}

function percentDone(round: PlannedRound, at: Instant): number {
  const { state, plan } = round;
  if (state.seconds !== undefined)
    return Math.floor((100 * activeTime(round, at)) / (state.seconds * SECOND));
  const before = startOf(plan.label);
  return Math.floor(
    (100 * (before + state.place.cursor)) /
      (before + state.passage.text.length),
  );
}

export function LiveProgress({
  actor,
  label,
}: LiveProps & { readonly label: string }): ReactElement {
  return <Meter label={label} percent={useRoundReading(actor, percentDone)} />;
}
