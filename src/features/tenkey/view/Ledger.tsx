import { t } from "@lingui/core/macro";
import { Check, X } from "lucide-react";
import type { ReactElement } from "react";
import { entryAt, type EntryState } from "../model/entry";
import type { DecimalSign } from "../model/pad";
import { Caret, Source, Typed } from "./Entry";
import styles from "./Ledger.module.css";

const LINES_BEHIND = 2;
/** More than are in sight, so that a screen reader can read on. */
const LINES_AHEAD = 30;

interface LedgerProps {
  readonly state: EntryState;
  readonly sign: DecimalSign;
}

/** The list to copy, beside what has been entered. The line in hand never moves. */
export function Ledger({ state, sign }: LedgerProps): ReactElement {
  const { order, entries, sent, latest, typed, wasRefused, attempts } = state;
  const signed = (text: string): string => text.replaceAll(".", sign);
  const line = (index: number): string => signed(entryAt(state, index));
  const behind = latest.slice(-LINES_BEHIND).map((text, index, { length }) => ({
    typed: signed(text),
    wanted: line(sent - length + index),
  }));
  const left = order.drill === "test" ? Infinity : entries.length - sent - 1;
  const ahead = Array.from(
    { length: Math.min(left, LINES_AHEAD) },
    (_, index) => `${line(sent + 1 + index)}\n`,
  );
  return (
    <div className={styles.ledger}>
      <h2>{t({ message: "Copy", context: "noun: what is to be copied" })}</h2>
      <h2>{t`Entered`}</h2>
      <div className={styles.column} data-testid="text">
        <div className={styles.behind}>
          {behind.map(({ wanted }) => `${wanted}\n`)}
        </div>
        <div className={styles.inHand}>
          <Source
            text={line(sent)}
            cursor={typed.length}
            refusal={wasRefused ? attempts : undefined}
          />
          {"\n"}
        </div>
        {ahead.join("")}
      </div>
      <div className={styles.column} data-testid="entered">
        <div className={styles.behind}>
          {behind.map((entry, index) => (
            <div key={index} className={styles.sent}>
              <span>
                <Typed {...entry} />
              </span>
              {entry.typed === entry.wanted ? (
                <Check
                  role="img"
                  aria-label={t({ message: "Right", context: "correct" })}
                  className={styles.right}
                />
              ) : (
                <X role="img" aria-label={t`Wrong`} className={styles.wrong} />
              )}
            </div>
          ))}
        </div>
        <div className={styles.inHand}>
          <Typed typed={signed(typed)} wanted={line(sent)} />
          <Caret />
        </div>
      </div>
    </div>
  );
}
