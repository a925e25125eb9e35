import { Trans } from "@lingui/react/macro";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { now } from "../../../platform/clock";
import { tallyOfRound } from "../../../core/history/save";
import { Action } from "../../../ui/Action";
import { describeFigures, type Figure } from "../../figures/describe";
import { Headline, Value, Workings } from "../../figures/Figures";
import { describeProse, LEADING_IN_PROSE } from "../../figures/prose";
import { IdleCard, PauseCard } from "../../round/Panels";
import { useRoundReading } from "../../round/useRoundReading";
import type { PlannedRound, TypingActor } from "../plan";
import { useLateEnter } from "./useLateEnter";
import { ResultTags } from "../../tags/ResultTags";

export { OtherLayout, SkipOffer } from "./keyTroubles";

interface PanelProps {
  readonly actor: TypingActor;
}

function figuresOf(round: PlannedRound): Figure[] {
  return describeFigures(tallyOfRound(round), round.state.rule);
}

const SHOWN_BLIND = ["wpm", "active-ms"];

function useFigures(actor: TypingActor): Figure[] {
  const round = useRoundReading(actor, (whole) => whole);
  return figuresOf(round).filter(
    ({ stat }) => !round.plan.conditions?.isBlind || SHOWN_BLIND.includes(stat),
  );
}

interface ResultProps {
  readonly round: PlannedRound;
}

function resultOf(round: PlannedRound): { figures: Figure[]; leading: number } {
  return round.plan.prose
    ? { figures: describeProse(tallyOfRound(round)), leading: LEADING_IN_PROSE }
    : { figures: figuresOf(round), leading: 2 };
}

export function ResultHeadline({ round }: ResultProps): ReactElement {
  useLateEnter(round);
  return <Headline {...resultOf(round)} isLarge />;
}

export function ResultWorkings({ round }: ResultProps): ReactElement {
  return (
    <>
      <ResultTags plan={round.plan} />
      <Workings {...resultOf(round)} />
    </>
  );
}

export function PausePanel(
  props: PanelProps & { readonly canStop: boolean },
): ReactElement {
  const { actor, canStop } = props;
  const figures = useFigures(actor);
  const hasTyped = useRoundReading(actor, ({ state }) => state.attempts > 0);
  return (
    <PauseCard
      figures={figures}
      onResume={() => actor.send({ type: "resume", at: now() })}
    >
      {canStop && hasTyped && (
        <Action onClick={() => actor.send({ type: "stop", at: now() })}>
          {t`Finish for now`}
        </Action>
      )}
    </PauseCard>
  );
}

/** The text stays in view above it, because the next key is scored. */
export function IdlePanel({ actor }: PanelProps): ReactElement {
  const figures = useFigures(actor);
  const [speed, accuracy] = figures;
  const [wpm, percent] = figures.map(({ shown }) => shown);
  return (
    <IdleCard figures={figures}>
      {speed && accuracy?.stat === "accuracy" ? (
        <Trans>
          The clock stopped at <Value figure={speed}>{wpm}</Value> words a
          minute and <Value figure={accuracy}>{percent}</Value> accuracy. Type
          to carry on.
        </Trans>
      ) : (
        t`The clock starts again at your next key.`
      )}
    </IdleCard>
  );
}
