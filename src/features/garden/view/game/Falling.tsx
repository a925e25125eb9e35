import { useMemo, useRef, type CSSProperties, type ReactElement } from "react";
import { heightAt, lowestOf } from "../../model/fall";
import type { Word } from "../../model/word";
import styles from "./Sky.module.css";
import { TileFace } from "./TileFace";
import {
  useGlide,
  type Path,
  type Tempo,
} from "../../../../play/game/useGlide";

interface FallingProps {
  readonly word: Word;
  readonly tempo: Tempo;
  /** The solved word has flown off. */
  readonly onGone?: () => void;
}

/** The attributes that say how a tile stands, on its button and as it falls. */
export function marksOf(
  { chosen, hinted, marked }: Word,
  tile: number,
): Record<string, true | undefined> {
  return {
    "data-chosen": chosen.includes(tile) || undefined,
    "data-hinted": tile === hinted || undefined,
    "data-marked": tile === marked || undefined,
  };
}

export function Falling({ word, tempo, onGone }: FallingProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const { fall, tiles, order, sent, end } = word;
  const path = useMemo(
    (): Path => ({
      placeAt: (active) => `translateY(${100 * (1 - heightAt(fall, active))}%)`,
      corners: [
        fall.landsAt - fall.length,
        fall.landsAt - lowestOf(fall) * fall.length,
      ],
    }),
    [fall],
  );
  useGlide(ref, path, tempo);
  return (
    <div
      className={styles.lane}
      style={{ "--tiles": tiles.length } as CSSProperties}
      aria-hidden
    >
      <div ref={ref} className={styles.falling} data-testid="falling">
        <div
          className={styles.row}
          data-outcome={end?.isSolved === false ? "lost" : sent?.verdict}
          onAnimationEnd={({ target, currentTarget }) =>
            target === currentTarget && end?.isSolved && onGone?.()
          }
        >
          {tiles.map((letter, tile) => (
            <span
              key={tile}
              className={styles.tile}
              style={{ "--place": order.indexOf(tile) } as CSSProperties}
              {...marksOf(word, tile)}
            >
              <b>
                <TileFace letter={letter} />
              </b>
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
