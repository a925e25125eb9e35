import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { formatCount } from "../../../i18n/format";
import { keyName } from "../../../play/keyboard/names";
import { Aside, Card } from "../../../ui/Page";
import type { Move } from "../model/move";
import { slipFor, totalOf, type KeyMisses } from "../model/slips";
import styles from "./Moving.module.css";
import { missesInWords } from "./words";

interface MissesProps {
  readonly heading: string;
  readonly move: Move;
  readonly misses: readonly KeyMisses[];
}

const MOST_LISTED = 12;

export function Misses({ heading, move, misses }: MissesProps): ReactElement {
  const most = Math.max(...misses.map(({ slips, others }) => slips + others));
  const bar = (kind: string, count: number): ReactElement => (
    <td>
      <span className={styles.count}>
        {formatCount(count)}
        <i data-kind={kind} style={{ inlineSize: `${(70 * count) / most}%` }} />
      </span>
    </td>
  );
  return (
    <Card className={styles.card}>
      <h2>{heading}</h2>
      <Aside>
        {t`A slip is a press where the old layout has the key that you wanted. Only your first go at a key counts, and keys that keep slipping come up more often.`}
      </Aside>
      {misses.length === 0 ? (
        <p>{missesInWords(misses)}</p>
      ) : (
        <table className={styles.misses} aria-label={heading}>
          <thead>
            <tr>
              <th scope="col">{t`Key`}</th>
              <th scope="col">{t`Its old place types`}</th>
              <th scope="col">{t`Slips`}</th>
              <th scope="col">{t`Other errors`}</th>
              <th scope="col">{t`Tries`}</th>
            </tr>
          </thead>
          <tbody>
            {misses.slice(0, MOST_LISTED).map((row) => (
              <tr key={row.key}>
                <th scope="row">
                  <kbd>{keyName(row.key)}</kbd>
                </th>
                <td>{row.slips > 0 && <kbd>{slipFor(move, row.key)}</kbd>}</td>
                {bar("slips", row.slips)}
                {bar("others", row.others)}
                <td>{formatCount(row.tries)}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>{t`Every key`}</th>
              <td>{formatCount(totalOf(misses, "slips"))}</td>
              <td colSpan={2}>{formatCount(totalOf(misses, "others"))}</td>
            </tr>
          </tfoot>
        </table>
      )}
    </Card>
  );
}
