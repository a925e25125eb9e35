import { Pause, Play } from "lucide-react";
import { useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import { replay, type Progress } from "../../../engine/round/replay";
import { ms } from "../../../engine/time";
import { markerIndex } from "../../../engine/typing/markerIndex";
import {
  typing,
  type TypingSetup,
  type TypingState,
} from "../../../engine/typing/typing";
import { Action } from "../../../ui/Action";
import { formatClock } from "../../../ui/figures/format";
import { Text } from "../text/Text";
import styles from "./Review.module.css";

interface ReplayProps {
  readonly setup: TypingSetup;
  readonly log: string;
}

const SPEEDS: readonly number[] = [0.5, 1, 2, 4];

function framesOf(setup: TypingSetup, log: string): Progress<TypingState>[] {
  const frames: Progress<TypingState>[] = [];
  replay(typing, setup, log, (frame) => frames.push(frame));
  return frames;
}

/** Plays a journal back in active time, so its pauses take none. */
export function Replay({ setup, log }: ReplayProps): ReactElement {
  const frames = useMemo(() => framesOf(setup, log), [setup, log]);
  const end = frames.at(-1)?.active ?? 0;
  const [time, setTime] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [isPaused, setIsPaused] = useState(false);
  const isPlaying = !isPaused && time < end;
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  useEffect(() => {
    if (!isPlaying) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function advance(at: number): void {
      const passed = (at - (last ?? at)) * speed;
      last = at;
      setTime((before) => Math.min(before + passed, end));
      request = requestAnimationFrame(advance);
    });
    return (): void => cancelAnimationFrame(request);
  }, [isPlaying, speed, end]);

  function toggle(): void {
    if (time >= end) setTime(0);
    setIsPaused(isPlaying);
  }

  const state =
    frames.findLast(({ active }) => active <= time)?.state ??
    typing.start(setup);
  const miss = state.attempt?.isRight === false ? state.attempt : undefined;
  return (
    <div ref={box} className={styles.replay} role="group" aria-label="Replay">
      <Text state={state} miss={miss} marker={markerIndex(state, ms(time))} />
      <div className={styles.controls}>
        <Action
          label={isPlaying ? "Pause the replay" : "Play the replay"}
          onClick={toggle}
        >
          {isPlaying ? <Pause size={18} /> : <Play size={18} />}
        </Action>
        <input
          type="range"
          aria-label="Place in the replay"
          aria-valuetext={formatClock(ms(time))}
          max={end}
          step="any"
          value={time}
          onChange={({ target }) => setTime(target.valueAsNumber)}
        />
        <span>{formatClock(ms(time))}</span>
        <select
          aria-label="Replay speed"
          value={speed}
          onChange={({ target }) => setSpeed(Number(target.value))}
        >
          {SPEEDS.map((times) => (
            <option key={times} value={times}>
              {times}×
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
