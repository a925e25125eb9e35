import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { useMemo, type ReactElement } from "react";
import { SAMPLES_KEPT } from "../../../core/pace/pace";
import { ms, SECOND } from "../../../core/time";
import { toPassage } from "../../../core/typing/passage";
import { typing, type TypingState } from "../../../core/typing/typing";
import { formatClock, formatCount, formatPercent } from "../../../i18n/format";
import { settings } from "../../../platform/storage/settings";
import { ClockDial, Dial } from "../../../play/round/Dial";
import { Reading, RunningGraph } from "../../../play/typing/pace/PaceStrip";
import pace from "../../../play/typing/pace/PaceStrip.module.css";
import { Text } from "../../../play/typing/text/Text";
import { Meter } from "../../../ui/Meter";
import styles from "./RoundPreview.module.css";

const [SPEED, GOAL, CHARACTERS_TYPED] = [48, 45, 13];

const SAMPLES = Array.from({ length: SAMPLES_KEPT }, (_, index) => ({
  rolling: SPEED + 5 * Math.sin(index / 3),
  goal: GOAL,
}));

function partWayThrough(text: string): TypingState {
  const start = typing.start({ passage: toPassage(text), rule: "strict" });
  return { ...start, place: { ...start.place, cursor: CHARACTERS_TYPED } };
}

/** A moment of a made-up round, drawn as the settings would have it. */
export function RoundPreview(): ReactElement {
  const chosen = useAtom(settings);
  const text = t`This is how your text will look while you type it. Keep your eyes a word or two ahead, and let your fingers follow at their own pace.`;
  const state = useMemo(() => partWayThrough(text), [text]);
  return (
    <div
      className={styles.preview}
      role="img"
      aria-label={t`Preview of a round`}
    >
      <div className={styles.dials}>
        {chosen.liveTime === "shown" && (
          <ClockDial face="running" time={formatClock(ms(3 * SECOND))} />
        )}
        {chosen.liveSpeed === "shown" && (
          <Dial value={formatCount(SPEED)} label={t`WPM`} />
        )}
        {chosen.liveAccuracy === "shown" && (
          <Dial value={formatPercent(1, 0)} label={t`accuracy`} />
        )}
      </div>
      <div className={styles.paper}>
        <Text
          state={state}
          miss={undefined}
          marker={undefined}
          lines={chosen.lines}
        />
        <div data-figure={chosen.liveProgress}>
          <Meter label={t`Round done`} percent={10} />
        </div>
        <div className={pace.strip} data-figure={chosen.livePace}>
          <Reading label={t`Pace`} value={SPEED} className={pace.paceKey} />
          <Reading label={t`Goal`} value={GOAL} className={pace.goalKey} />
          <RunningGraph samples={SAMPLES} />
          <Reading label={t`Streak`} value={2} />
        </div>
      </div>
    </div>
  );
}
