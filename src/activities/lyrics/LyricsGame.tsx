import { Ear, Eye, EyeOff } from "lucide-react";
import { useEffect, useState, type ReactElement, type ReactNode } from "react";
import { now, timeOf } from "../../browser/clock";
import { wantFontFor } from "../../browser/fonts";
import { useLoaded } from "../../browser/useLoaded";

import { pageAt } from "../../engine/lyrics/pages";
import { companionsFor } from "../../engine/lyrics/song";
import type { Instant } from "../../engine/time";
import { formatCount } from "../../ui/figures/format";
import { Meter } from "../../ui/Meter";
import { Dial } from "../../ui/round/Dial";
import { GameFrame, type Framing } from "../game/GameFrame";
import { playIfWanted } from "../game/sound";
import { useGame, useMoves } from "../game/useGame";
import styles from "./Lyrics.module.css";
import { Pad } from "./Pad";
import { LINE_KEYS, loadKeyCaps, padKeyOf } from "./padKeys";
import { Phrase } from "./Phrase";
import { COMPANION_NAMES, type LyricsPlan, type LyricsRound } from "./plan";
import { RhythmCue } from "./RhythmCue";
import { useListening } from "./useListening";

interface LyricsGameProps extends Framing {
  readonly plan: LyricsPlan;
  readonly result: (round: LyricsRound) => ReactNode;
}

/** The opening tip stays for this many steps. */
const STEPS_TO_LEARN = 3;

function tipFor({ isInRhythm, difficulty }: LyricsPlan): string {
  if (isInRhythm)
    return "Press each step as the bead reaches the ring. With no bead, go at your own pace.";
  if (difficulty === "ear")
    return "Listen, then press what you heard, in order.";
  return difficulty === "whole"
    ? "Find the lit piece on the pad, and press it."
    : "Press the pieces that make this phrase, in order.";
}

export function LyricsGame({
  plan: next,
  result,
  ...framing
}: LyricsGameProps): ReactElement {
  const game = useGame(next);
  const { plan, state, isResuming } = game.round;
  const { song, pages, difficulty, isInRhythm } = plan;
  const { cursor, errors } = state;
  const [hidden, setHidden] = useState<readonly number[]>([]);
  const caps = useLoaded(loadKeyCaps);
  const number = pageAt(pages, cursor);
  const { positionAt, repeat } = useListening(game, pages[number]);
  useEffect(() => wantFontFor(song.lang), [song]);
  useMoves(game, ({ state: { press }, outcome }) => {
    if (outcome === "finished") playIfWanted("finished");
    else playIfWanted(press?.isRight ? "right" : "wrong");
  });

  function press(label: string, at: Instant): void {
    game.actor.send({
      type: "input",
      input: label,
      at,
      position: isInRhythm ? positionAt(at) : undefined,
    });
  }

  const lines = companionsFor(song, difficulty);
  // In a harder round the lines are all there is to go by.
  const hideable = difficulty === "whole" ? lines : [];
  const shown = lines.filter(
    (line) => !(hideable.includes(line) && hidden.includes(line)),
  );

  function toggle(line: number): void {
    setHidden(
      hidden.includes(line)
        ? hidden.filter((other) => other !== line)
        : [...hidden, line],
    );
  }

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const label = state.pad[padKeyOf(event)];
    const line = hideable[LINE_KEYS.findIndex((key) => event.code === key)];
    if (label !== undefined) return () => press(label, timeOf(event));
    if (line !== undefined) return () => toggle(line);
    return event.key === " " ? () => repeat?.() : undefined;
  }

  function onKey(event: KeyboardEvent): void {
    const action = event.altKey ? undefined : actionOf(event);
    if (action === undefined) return;
    event.preventDefault();
    if (!event.repeat) action();
  }

  // Nothing is left red after a pause.
  const last = isResuming ? null : state.press;
  const first = isResuming ? number : Math.max(0, number - 1);
  return (
    <GameFrame
      {...framing}
      game={game}
      onKey={onKey}
      result={game.round.outcome !== null && result(game.round)}
      dials={
        <>
          <Dial value={formatCount(state.score)} label="score" />
          <Dial value={formatCount(state.combo)} label="combo" />
        </>
      }
    >
      <div className={styles.stage}>
        {last && (
          <div
            key={cursor + errors}
            className={styles.tint}
            data-press={last.isRight ? "right" : "wrong"}
          />
        )}
        <div className={styles.window}>
          {pages.slice(first, number + 1).map((page) => (
            <Phrase
              key={`${plan.setup.seed} ${page.from}`}
              song={song}
              page={page}
              cursor={cursor}
              lines={shown}
              isMasked={difficulty !== "whole"}
            />
          ))}
        </div>
        <Meter
          label="Steps played"
          percent={Math.floor((100 * cursor) / state.labels.length)}
        />
        {isInRhythm && (
          <RhythmCue
            due={state.times.get(cursor)}
            timing={last?.timing}
            positionAt={positionAt}
          />
        )}
        <Pad
          state={state}
          caps={caps}
          lang={song.lang}
          wrongKey={last?.isRight === false ? last.key : undefined}
          onPress={(label) => press(label, now())}
        />
        <div className={styles.foot}>
          <p>{cursor < STEPS_TO_LEARN && tipFor(plan)}</p>
          {repeat && (
            <button type="button" tabIndex={-1} onClick={repeat}>
              <Ear size={16} />
              Hear it again <kbd>Space</kbd>
            </button>
          )}
          {hideable.map((line, index) => (
            <button
              key={line}
              type="button"
              tabIndex={-1}
              aria-pressed={shown.includes(line)}
              onClick={() => toggle(line)}
            >
              {shown.includes(line) ? <Eye size={16} /> : <EyeOff size={16} />}
              {COMPANION_NAMES[song.companions[line] ?? "translation"]}{" "}
              <kbd aria-hidden>{caps?.get(LINE_KEYS[index] ?? "")}</kbd>
            </button>
          ))}
        </div>
      </div>
    </GameFrame>
  );
}
