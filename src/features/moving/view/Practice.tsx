import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { useEffect, type ReactElement } from "react";
import { tallyOfRound } from "../../../core/history/save";
import { strokesIn } from "../../../core/review/strokes";
import { formatCount, formatPercent } from "../../../i18n/format";
import { listOf } from "../../../i18n/phrases";
import { quotedKey } from "../../../play/keyboard/names";
import { IntroPanel } from "../../../play/typing/panels/IntroPanel";
import { Result } from "../../../play/typing/panels/Result";
import type { PlannedRound } from "../../../play/typing/plan";
import { TypingRound } from "../../../play/typing/TypingRound";
import { Action } from "../../../ui/Action";
import { hrefIn, type Step } from "../address";
import type { PracticeActor } from "../machine";
import { OLD_SPEED } from "../model/marks";
import type { Move, Stage } from "../model/move";
import { missesByKey } from "../model/slips";
import { measuresSpeed, passes, TEST_ACCURACY } from "../model/speeds";
import type { MoveRound } from "../plan";
import { Misses } from "./Misses";
import { barInWords, missesInWords } from "./words";
import { layoutName } from "../../../i18n/layoutName";

interface StageResultProps {
  readonly move: Move;
  readonly stage: Stage;
  readonly bar: number;
  readonly typed: PlannedRound;
  readonly play: (step: Step) => void;
}

function StageResult(props: StageResultProps): ReactElement {
  const { move, stage, bar, typed, play } = props;
  const misses = missesByKey(move, strokesIn(typed.plan.setup, typed.log));
  const hasBar = stage.keys.length > 0;
  const isPassed = hasBar && passes(tallyOfRound(typed), bar);
  const again = (): void => play(stage.number);
  return (
    <Result
      round={typed}
      heading={isPassed ? t`Stage passed` : t`Round complete`}
      outlook={
        <>
          {missesInWords(misses)} {hasBar && !isPassed && barInWords(bar)}
        </>
      }
      sequel={
        misses.length > 0 && (
          <Misses heading={t`Slips in this round`} {...{ move, misses }} />
        )
      }
    >
      <Action
        kind="primary"
        onClick={isPassed ? (): void => play(stage.number + 1) : again}
      >
        {isPassed ? t`Next stage` : t`Next round`}
      </Action>
      {isPassed && <Action onClick={again}>{t`Stay on these keys`}</Action>}
      <Action href={hrefIn(move)}>{t`See the whole move`}</Action>
    </Result>
  );
}

function tipFor({ from }: Move, round: MoveRound): string | undefined {
  if (!round.stage)
    return t`Type this on your old layout, ${{ name: layoutName(from.name) }}, at your usual pace.`;
  const keys = listOf(round.steered.map(quotedKey));
  return keys
    ? t`Your fingers still go back to the old layout for ${keys}, so this round has more of that.`
    : undefined;
}

function testHeading(typed: PlannedRound): string {
  return measuresSpeed(tallyOfRound(typed))
    ? t`This is the speed to get back to`
    : t`This test needs ${{ accuracy: formatPercent(TEST_ACCURACY) }} accuracy to count`;
}

interface PracticeProps {
  readonly actor: PracticeActor;
  /** The step in the address. */
  readonly asked: Step;
}

export function Practice({ actor, asked }: PracticeProps): ReactElement | null {
  useEffect(() => {
    if (actor.getSnapshot().context.step !== asked)
      actor.send({ type: "play", step: asked });
  }, [actor, asked]);
  const { move, round } = useSelector(actor, ({ context }) => context);
  if (round === undefined) return null;
  const { plan, stage, bar } = round;
  const play = (step: Step): void => {
    actor.send({ type: "play", step });
    location.replace(hrefIn(move, step));
  };
  const again = (): void => play(stage?.number ?? OLD_SPEED);
  const { name } = plan.layout;
  return (
    <TypingRound
      plan={plan}
      caption={
        stage
          ? t`${name} · Stage ${{ number: formatCount(stage.number) }} of ${{ all: formatCount(move.stages.length) }}`
          : name
      }
      tip={tipFor(move, round)}
      intro={(typing, keyNews) => (
        <IntroPanel
          actor={typing}
          tip={t`These keys have moved. Find each one in its new place, whatever is printed there.`}
          {...keyNews}
        />
      )}
      onRestart={again}
      result={(typed) =>
        stage ? (
          <StageResult {...{ move, stage, bar, typed, play }} />
        ) : (
          <Result round={typed} heading={testHeading(typed)}>
            <Action kind="primary" href={hrefIn(move)}>
              {t`See the whole move`}
            </Action>
            <Action onClick={again}>{t`Take it again`}</Action>
          </Result>
        )
      }
    />
  );
}
