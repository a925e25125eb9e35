import { t } from "@lingui/core/macro";
import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import type { GardenState } from "../../model/garden";
import { WORDS_BETWEEN_BREAKS } from "../../model/journey";
import { Falling } from "./Falling";
import { Scenery } from "./Scenery";
import styles from "./Sky.module.css";
import type { Mood, Skin } from "./skins/skin";
import type { Tempo } from "../../../../play/game/useGlide";

interface SkyProps {
  readonly skin: Skin;
  readonly grown: number;
  readonly state: GardenState;
  readonly tempo: Tempo;
  readonly isLow: boolean;
  readonly onGone?: () => void;
  /** Stands along its top, above the letters. */
  readonly children?: ReactNode;
}

export function Sky({
  state,
  skin,
  grown,
  tempo,
  isLow,
  onGone,
  children,
}: SkyProps): ReactElement {
  const { word, earlier, content } = state;
  const { end } = word;
  const isTimed = content.pace === "timed";
  const mood: Mood = end
    ? end.isSolved
      ? "solved"
      : "lost"
    : isLow
      ? "danger"
      : "calm";
  const solved = earlier.filter((one) => one.end?.isSolved).length;
  // Each word starts at the top, and does not glide there from where the last one was.
  const key = [content.level, earlier.length, word.puzzle.letters].join();
  return (
    <div className={clsx(styles.sky, skin.className)} data-mood={mood}>
      <Scenery key={`scenery ${key}`} state={state} skin={skin} tempo={tempo} />
      <div className={styles.top}>{children}</div>
      <div className={styles.air}>
        <Falling key={key} word={word} tempo={tempo} onGone={onGone} />
        {isTimed && isLow && !end && (
          <p className={styles.tip}>{t`Send a short word to buy time!`}</p>
        )}
      </div>
      <div className={styles.ground} data-is-timed={isTimed || undefined}>
        {isTimed && (
          <p>
            {content.puzzles.length > 1
              ? t`Landing loses the word`
              : t`Landing ends the game`}
          </p>
        )}
        <skin.Ground
          grown={
            ((grown + solved) % WORDS_BETWEEN_BREAKS) +
            Number(mood === "solved")
          }
          mood={mood}
        />
      </div>
    </div>
  );
}
