import type { ReactElement } from "react";
import styles from "./Games.module.css";

const PIECES: readonly string[] = [
  "la",
  "月",
  "ля",
  "さ",
  "♪",
  "mi",
  "sol",
  "光",
  "ら",
];

export function LyricsPoster(): ReactElement {
  return (
    <div className={styles.pad}>
      {PIECES.map((piece) => (
        <span key={piece}>{piece}</span>
      ))}
    </div>
  );
}
