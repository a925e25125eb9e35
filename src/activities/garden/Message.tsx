import type { ReactElement } from "react";
import { answerOf } from "../../engine/garden/garden";
import { spelled, type Verdict, type Word } from "../../engine/garden/word";
import styles from "./Garden.module.css";

const SAYINGS: Readonly<Record<Verdict, (word: string) => string>> = {
  solved: (word) => `Yes, “${word}”!`,
  short: (word) => `“${word}” knocks them back!`,
  repeat: (word) => `You already used “${word}”.`,
  unknown: (word) => `We don’t know “${word}”.`,
};

export function Said({
  sent: { verdict, text, earnsHint },
}: {
  readonly sent: NonNullable<Word["sent"]>;
}): ReactElement {
  return (
    <p data-verdict={verdict}>
      {SAYINGS[verdict](text)}
      {earnsHint && " +1 hint"}
    </p>
  );
}

interface MessageProps {
  readonly word: Word;
  readonly sent: Word["sent"];
  /** Stands in place of all else. */
  readonly notice?: string;
}

/** The word so far. Sending clears it, so what is said of it takes its place. */
export function Message({ word, sent, notice }: MessageProps): ReactElement {
  const { tiles, chosen, end } = word;
  const told = end?.isSolved === false ? `It was “${answerOf(word)}”.` : notice;
  return (
    <div className={styles.message}>
      <div role="status">
        {told ? <p>{told}</p> : sent && <Said sent={sent} />}
      </div>
      {!told && !sent && (
        <p className={styles.spelled} dir="auto" data-testid="spelled">
          {spelled(word, chosen)}
          <span aria-hidden>{"_".repeat(tiles.length - chosen.length)}</span>
        </p>
      )}
    </div>
  );
}
