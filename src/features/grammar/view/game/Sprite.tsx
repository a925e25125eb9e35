import { memo, type NamedExoticComponent, type ReactElement } from "react";
import type { Character, Pose } from "../../content/character";
import { introductionOf } from "./introductions";
import { teaching } from "../../../../i18n/teaching";
import styles from "./Sprite.module.css";

interface SpriteProps {
  readonly character: Character;
  readonly pose: Pose;
}

/** Each run of one colour along a row is a rectangle. */
function outlineOf(rows: readonly string[], letter: string): string {
  return rows
    .flatMap((row, y) =>
      Array.from(row.matchAll(/(.)\1*/g), ({ 0: run, index }) =>
        // eslint-disable-next-line lingui/no-unlocalized-strings -- an SVG path
        run[0] === letter ? `M${index} ${y}h${run.length}v1H${index}z` : "",
      ),
    )
    .join("");
}

export const Sprite: NamedExoticComponent<SpriteProps> = memo(function Sprite({
  character,
  pose,
}: SpriteProps): ReactElement {
  const rows = character.poses[pose];
  return (
    <svg
      key={pose}
      className={styles.sprite}
      data-pose={pose}
      data-character={character.id}
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      shapeRendering="crispEdges"
      aria-hidden
    >
      {Object.entries(character.palette).map(([letter, colour]) => (
        <path key={letter} fill={colour} d={outlineOf(rows, letter)} />
      ))}
    </svg>
  );
});

/** A character with what it says. `line` picks one of its lines. */
export function Speaker({
  character,
  pose,
  lines = character.lines[pose],
  line,
}: SpriteProps & {
  readonly lines?: readonly string[];
  readonly line: number;
}): ReactElement {
  return (
    <figure className={styles.speaker}>
      <Sprite character={character} pose={pose} />
      <figcaption>
        <b>{introductionOf(character).name}</b>{" "}
        {teaching(lines[line % lines.length] ?? "")}
      </figcaption>
    </figure>
  );
}
