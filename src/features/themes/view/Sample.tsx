import { t } from "@lingui/core/macro";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import { TOKENS, type Theme } from "../model/theme";
import styles from "./Sample.module.css";

const KEYS = [
  ["a", "finger-little"],
  ["s", "finger-ring"],
  ["d", "finger-middle"],
  ["f", "finger-index"],
] as const;

interface SampleProps {
  readonly theme: Theme;
  readonly children?: ReactNode;
}

/** A round in small, in a theme's colours. They reach nothing outside it. */
export function Sample({ theme, children }: SampleProps): ReactElement {
  const tokens: CSSProperties = Object.fromEntries(
    TOKENS.map((token) => [`--${token}`, theme[token]]),
  );
  return (
    <span className={styles.sample} style={tokens} aria-hidden>
      {/* eslint-disable lingui/no-unlocalized-strings -- a text to type */}
      <code className={styles.text}>
        <span>
          calm h<s>a</s>n
        </span>
        <u>d</u>s win
      </code>
      {/* eslint-enable lingui/no-unlocalized-strings */}
      <span className={styles.keys}>
        {KEYS.map(([key, finger]) => (
          <code key={key} style={{ background: theme[finger] }}>
            {key}
          </code>
        ))}
        <code className={styles.next}>g</code>
      </span>
      {children}
    </span>
  );
}

/** What other screens are made of. */
export function SampleCard(): ReactElement {
  return (
    <span className={styles.card}>
      <b>{t`A result`}</b>
      <svg viewBox="0 0 200 44">
        <path d="M0 18H200" stroke="var(--goal)" strokeDasharray="5 4" />
        <path
          d="M0 40 30 26 60 31 95 15 130 21 165 9 200 5"
          stroke="var(--accent-ink)"
        />
      </svg>
      <span className={styles.row}>
        <span className={styles.right}>
          {t({ message: "Right", context: "correct" })}
        </span>
        <span className={styles.wrong}>{t`Wrong`}</span>
        <span className={styles.slow}>{t`Slow key`}</span>
        <span className={styles.missed}>{t`Missed key`}</span>
      </span>
      <span className={styles.row}>
        <b className={styles.next}>
          {t({ message: "Next", context: "what comes next" })}
        </b>
        <b className={styles.plain}>{t`Again`}</b>
        <u>{t`A link`}</u>
      </span>
    </span>
  );
}
