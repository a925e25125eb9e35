import { useMemo, useRef, type ReactElement } from "react";
import { fallingTime, readingTime } from "../../model/fall";
import type { GardenState } from "../../model/garden";
import { JOURNEY_LENGTH, levelChange, longestJump } from "../../model/journey";
import { formatCount } from "../../../../i18n/format";
import styles from "./Sky.module.css";
import type { Skin } from "./skins/skin";
import {
  useGlide,
  type Path,
  type Tempo,
} from "../../../../play/game/useGlide";

interface SceneryProps {
  readonly state: GardenState;
  readonly skin: Skin;
  readonly tempo: Tempo;
}

/** The longest jump scrolls this many pixels, and a picture repeats after this many. */
const [SCROLL, PICTURE] = [420, 900];
/** The change is no straight line, so it is followed in this many parts. */
const PARTS = 10;

/** The sky's pictures and, on the journey, a scale of words that scrolls to where solving now would lead. */
export function Scenery({
  state,
  skin: { Drift },
  tempo,
}: SceneryProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const {
    content,
    word: { tiles, hintsUsed, end },
  } = state;
  const { level } = content;
  const pixels = SCROLL / longestJump(level ?? 0);
  const path = useMemo(
    (): Path => ({
      placeAt: (active) =>
        `translateY(${level === undefined ? 0 : pixels * levelChange(state, active)}px)`,
      corners: Array.from(
        { length: PARTS + 1 },
        (_, part) =>
          readingTime(tiles.length) +
          (part * fallingTime(tiles.length)) / PARTS,
      ),
    }),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The change depends on no more of the state than this.
    [content, hintsUsed, end],
  );
  useGlide(ref, path, tempo);

  const step = pixels > 14 ? 5 : 10;
  const first =
    Math.round(((level ?? 0) - (2 * SCROLL) / pixels) / step) * step;
  const marks =
    level === undefined
      ? []
      : Array.from(
          { length: Math.ceil((4 * SCROLL) / pixels / step) },
          (_, mark) => first + mark * step,
        );
  return (
    <div ref={ref} className={styles.scenery} aria-hidden>
      {[-1, 0].map((copy) => (
        <div
          key={copy}
          className={styles.drift}
          style={{ top: copy * PICTURE }}
        >
          <Drift />
        </div>
      ))}
      {marks
        .filter((mark) => mark > 0 && mark <= JOURNEY_LENGTH)
        .map((mark) => (
          <span
            key={mark}
            className={styles.mark}
            style={{ top: ((level ?? 0) + 1 - mark) * pixels }}
          >
            {formatCount(mark)}
          </span>
        ))}
    </div>
  );
}
