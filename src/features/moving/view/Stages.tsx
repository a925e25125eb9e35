import { t } from "@lingui/core/macro";
import { Check } from "lucide-react";
import type { ReactElement } from "react";
import { formatCount, formatNumber, formatPercent } from "../../../i18n/format";
import { FoldedTable } from "../../../ui/charts/FoldedTable";
import { Aside, Card, SmallPrint } from "../../../ui/Page";
import { hrefIn } from "../address";
import { effortOf } from "../model/gain";
import { nextStage, passedStages } from "../model/marks";
import { gainOf, type Move } from "../model/move";
import { barFor } from "../model/speeds";
import type { Standing } from "../storage/standing";
import styles from "./Moving.module.css";
import { barInWords } from "./words";

interface StagesProps {
  readonly move: Move;
  readonly standing: Standing;
}

const LEAST_SHOWN = 0.005;

function gainInWords(gain: number): string | undefined {
  if (Math.abs(gain) < LEAST_SHOWN) return undefined;
  const share = formatPercent(Math.abs(gain), 0);
  return gain > 0 ? t`${share} less effort` : t`${share} more effort`;
}

function letterRows({ from, to, letters }: Move): string[][] {
  return letters
    .filter(({ change }) => change !== "stays")
    .map(({ key, change, share, gain }) => [
      key,
      formatPercent(share),
      change === "added" ? "–" : formatNumber(effortOf(from, key), 1),
      formatNumber(effortOf(to, key), 1),
      formatPercent(gain),
    ]);
}

export function Stages({ move, standing }: StagesProps): ReactElement {
  const passed = passedStages(move, standing.marks);
  const next = nextStage(move, standing.marks);
  return (
    <Card>
      <h2>{t`The stages, in order of gain`}</h2>
      <Aside>{barInWords(barFor(standing.old))}</Aside>
      <ol className={styles.stages}>
        {move.stages.map((stage) => {
          const { number, keys } = stage;
          return (
            <li key={number}>
              <a
                href={hrefIn(move, number)}
                aria-current={stage === next ? "step" : undefined}
              >
                <small>
                  {t`Stage ${{ number: formatCount(number) }}`}
                  {passed.includes(stage) && (
                    <Check size={18} role="img" aria-label={t`Passed`} />
                  )}
                </small>
                {keys.length > 0 ? (
                  <b translate="no">{keys.join(" ")}</b>
                ) : (
                  <strong>{t`Every key`}</strong>
                )}
                <small>
                  {gainInWords(
                    gainOf(move, keys.length > 0 ? keys : undefined),
                  )}
                </small>
              </a>
            </li>
          );
        })}
      </ol>
      <SmallPrint>
        {t`A letter’s gain is how often it comes in everyday words, times the effort that its new place saves. Effort grows with the reach from the home row, and is more for a ring or little finger. It is a rough guide, and ignores pairs of keys. Letters that gain little follow, the commonest first, and then signs.`}
      </SmallPrint>
      {move.words.words.length === 0 && (
        <SmallPrint>
          {t`Keystride has no words in this layout’s language, so all letters count alike and the rounds are drills.`}
        </SmallPrint>
      )}
      <FoldedTable
        label={t`Each letter’s gain`}
        columns={[t`Key`, t`How often`, t`Old effort`, t`New effort`, t`Gain`]}
        rows={letterRows(move)}
      />
    </Card>
  );
}
