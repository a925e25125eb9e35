import { plural, t } from "@lingui/core/macro";
import { Award } from "lucide-react";
import { useMemo, type ReactElement, type ReactNode } from "react";
import { loadBests } from "../../../platform/storage/bests";
import {
  recordKeysOf,
  setsRecord,
  tallyOfRound,
} from "../../../core/history/save";
import { consistencyOf } from "../../../core/review/review";
import { wpm } from "../../../core/typing/figures";
import { formatCount } from "../../../i18n/format";
import { useCaption } from "../../../ui/captions";
import { Await, IfPossible } from "../../../ui/WhenReady";
import type { PlannedRound } from "../plan";
import { failureInWords } from "../plans/conditionsInWords";
import { adviceOn } from "./advice";
import styles from "./Review.module.css";
import { reviewFor } from "./reviewFor";

interface RemarksProps {
  readonly round: PlannedRound;
}

async function recordNews(
  round: PlannedRound,
): Promise<ReactElement | string | null> {
  const { label, conditions = {} } = round.plan;
  if (round.outcome === "lost")
    return <b>{failureInWords(conditions, tallyOfRound(round))}</b>;
  if (label.isRepeat) return t`A repeated text sets no record.`;
  const keys = recordKeysOf(round.plan, label);
  if (keys === undefined) return null;
  if (label.source.kind === "test" && round.pauses > 0)
    return t`A paused test sets no record.`;

  const speed = (label.speedOf ?? wpm)(tallyOfRound(round));
  const speeds = (await loadBests("kind", keys.kind)).map(
    ({ record }) => record?.wpm ?? 0,
  );
  const counts = setsRecord(round, label);
  // This round is among them already.
  const [earlier] = counts && speeds[0] === speed ? speeds.slice(1) : speeds;
  if (earlier === undefined)
    return counts ? t`This is your first record to beat.` : null;
  const best = Math.round(earlier);
  if (!counts || speed <= earlier)
    return t`Your best is ${plural(best, { one: "# word", other: "# words" })} a minute.`;
  const gain = Math.round(speed) - best;
  const isKnownText =
    label.source.kind === "test" &&
    (await loadBests("text", keys.text)).length > 1;
  return (
    <b className={styles.best}>
      <Award size={18} />
      {gain > 0
        ? t`A personal best, by ${{ gain: formatCount(gain) }} WPM!`
        : t`A personal best, by a whisker!`}{" "}
      {isKnownText && t`The text had been typed before.`}
    </b>
  );
}

function Remark({ children }: { readonly children: ReactNode }): ReactNode {
  useCaption("notice", children);
  return children;
}

/** The advice and the word on records that stand under a result's two figures. */
export function Remarks({ round }: RemarksProps): ReactElement {
  const news = useMemo(() => recordNews(round), [round]);
  return (
    <>
      <p className={styles.news}>
        <IfPossible>
          <Await promise={news}>{(words) => <Remark>{words}</Remark>}</Await>
        </IfPossible>
      </p>
      <p>
        <Remark>
          {adviceOn(
            reviewFor(round),
            tallyOfRound(round),
            consistencyOf(reviewFor(round).samples),
          )}
        </Remark>
      </p>
      {round.state.passage.script && (
        <p>
          <Remark>{t`Speed here counts keys, five to a word, and not the language’s own words.`}</Remark>
        </p>
      )}
    </>
  );
}
