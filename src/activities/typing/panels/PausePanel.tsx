import clsx from "clsx";
import type { ReactElement } from "react";
import { now } from "../../../browser/clock";
import { tallyOfRound } from "../../../engine/history/save";
import type { RoundActor } from "../../../engine/round/machine";
import { Action, Actions } from "../../../ui/Action";
import { describeFigures, type Figure } from "../../../ui/figures/describe";
import { Headline, Value, Workings } from "../../../ui/figures/Figures";
import { Card } from "../../../ui/Page";
import { useTyping } from "../useTyping";
import styles from "./Panels.module.css";

interface PanelProps {
  readonly actor: RoundActor;
}

function useFigures(actor: RoundActor): Figure[] {
  const round = useTyping(actor, (whole) => whole);
  return describeFigures(tallyOfRound(round), round.state.rule);
}

export function PausePanel(
  props: PanelProps & { readonly canStop: boolean },
): ReactElement {
  const { actor, canStop } = props;
  const figures = useFigures(actor);
  const hasTyped = useTyping(actor, ({ state }) => state.attempts > 0);
  return (
    <Card className={clsx(styles.panel, styles.paused)}>
      <h2>Paused</h2>
      <Headline figures={figures} leading={2} />
      <Actions>
        <Action
          kind="primary"
          onClick={() => actor.send({ type: "resume", at: now() })}
        >
          Carry on
        </Action>
        {canStop && hasTyped && (
          <Action onClick={() => actor.send({ type: "stop", at: now() })}>
            Finish for now
          </Action>
        )}
      </Actions>
      <p className={styles.onRestart}>
        <kbd>Enter</kbd> restarts. <kbd>Shift</kbd> + <kbd>Tab</kbd> goes back
        to the text.
      </p>
      <Workings figures={figures} leading={2} />
    </Card>
  );
}

/** The text stays in view above it, because the next key is scored. */
export function IdlePanel({ actor }: PanelProps): ReactElement {
  const figures = useFigures(actor);
  const [speed, accuracy] = figures;
  return (
    <Card className={styles.idle}>
      <p role="status">
        <b>Still there?</b> The clock stopped at{" "}
        {speed && <Value figure={speed} />} words a minute and{" "}
        {accuracy && <Value figure={accuracy} />} accuracy. Type to carry on.
      </p>
      <Workings figures={figures} leading={2} />
    </Card>
  );
}
