import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { strokeFor, type Layout } from "../../../core/layouts/layout";
import type { ClockFace } from "../../../core/round/clock";
import { Say } from "../../../play/game/Say";
import { spokenKey, spokenWord } from "../../../play/keyboard/spoken";
import { strokeInWords } from "../../../play/keyboard/strokeInWords";
import type { ArcadeState } from "../model/game";
import { nextKeyOf } from "../model/run";
import styles from "./Arcade.module.css";
import type { Cabinet } from "./cabinet";

interface PromptProps {
  readonly cabinet: Cabinet;
  readonly state: ArcadeState;
  readonly layout: Layout;
  readonly clock: ClockFace;
  readonly capsLock: boolean;
}

function wayTo(key: string, layout: Layout): string {
  const [name, stroke] = [spokenKey(key), strokeFor(layout, key)];
  return stroke
    ? t`Find ${name}, with ${{ finger: strokeInWords(stroke, layout) }}.`
    : t`Find ${name}.`;
}

/** The line under the stage, and what a screen reader is told: what to type, and how to put a slip right. */
export function Prompt(props: PromptProps): ReactElement {
  const { cabinet, state, layout, clock, capsLock } = props;
  const { run } = state;
  const target = cabinet.game.rules.targetOf(state) ?? "";
  const key = nextKeyOf(run, target) ?? "";
  const help =
    run.isAmiss &&
    (capsLock
      ? t`Caps Lock seems to be on. Press it once to turn it off.`
      : wayTo(key, layout));
  const lines: Readonly<Record<ClockFace, () => string | false>> = {
    waiting: () => cabinet.howToPlay(state),
    stopped: () => t`The game goes on at your next key.`,
    running: () => help,
  };
  return (
    <p className={styles.prompt}>
      {lines[clock]()}
      {run.lost > 0 && <Say occasion={run.lost}>{t`One got away.`}</Say>}
      <Say occasion={run.done + run.lost}>{spokenWord(target)}</Say>
      {help && <Say occasion={run.errors}>{t`Wrong. ${help}`}</Say>}
    </p>
  );
}
