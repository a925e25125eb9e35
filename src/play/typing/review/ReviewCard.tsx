import { t } from "@lingui/core/macro";
import { Play } from "lucide-react";
import { lazy, useMemo, useState, type ReactElement } from "react";
import { typeHref } from "../../../core/links/routes";
import { shareOnGoal } from "../../../core/pace/pace";
import {
  consistencyOf,
  wordsToPractise,
  type RoundReview,
} from "../../../core/review/review";
import { timelineOf } from "../../../core/review/timeline";
import type { Ms } from "../../../core/time";
import type { TypingSetup, TypingState } from "../../../core/typing/typing";
import { Action, Actions } from "../../../ui/Action";
import { formatPercent } from "../../../i18n/format";
import { Card } from "../../../ui/Page";
import { IfPossible } from "../../../ui/WhenReady";
import { Replay } from "./Replay";
import styles from "./Review.module.css";
import { Troubles } from "./Troubles";

const RoundChart = lazy(async () => ({
  default: (await import("./RoundChart")).RoundChart,
}));

interface ShareProps {
  readonly stat: string;
  readonly label: string;
  readonly share: number | undefined;
  readonly children: string;
}

function Share({
  stat,
  label,
  share,
  children,
}: ShareProps): ReactElement | null {
  if (share === undefined) return null;
  return (
    <p className={styles.share}>
      <b>
        <data data-stat={stat} value={share}>
          {formatPercent(share, 0)}
        </data>{" "}
        {label}
      </b>
      <small>{children}</small>
    </p>
  );
}

/** Each word twice running, and then all of them once more in the other order. */
function practiceHref(words: readonly string[]): string {
  const text = [
    ...words.flatMap((word) => [word, word]),
    ...words.toReversed(),
  ].join(" ");
  return `${typeHref(t`Your hard words`, text)}&own`;
}

export interface Reviewed {
  readonly setup: TypingSetup;
  readonly log: string;
  /** As the round ended. */
  readonly state: TypingState;
  readonly active: Ms;
  readonly review: RoundReview;
  /** It was emulated on a layout that is not the learner's, which a drill of its words would not be. */
  readonly isOnOtherLayout?: boolean;
}

/** All that a round's journal has to tell. */
export function ReviewCard({
  setup,
  log,
  state,
  isOnOtherLayout,
  active,
  review,
}: Reviewed): ReactElement {
  const words = wordsToPractise(review);
  const points = useMemo(
    () => timelineOf(state, active, review.samples),
    [state, active, review],
  );
  const [isReplaying, setIsReplaying] = useState(false);

  return (
    <Card className={styles.review}>
      <h2 className="visually-hidden">{t`How the round went`}</h2>
      <div className={styles.shares}>
        <Share
          stat="on-goal"
          label={t`on goal`}
          share={shareOnGoal(state.pace, active)}
        >
          {t`Time spent on right keys, with the marker at most three keys ahead.`}
        </Share>
        <Share
          stat="consistency"
          label={t`consistency`}
          share={consistencyOf(review.samples)}
        >
          {t`100% is the very same speed over every five keys.`}
        </Share>
      </div>
      {points.length > 1 && (
        <div className={styles.chart}>
          <IfPossible>
            <RoundChart points={points} />
          </IfPossible>
        </div>
      )}
      <Troubles review={review} />
      <Actions>
        {words.length > 0 && !isOnOtherLayout && (
          <Action href={practiceHref(words)}>{t`Practise these words`}</Action>
        )}
        <Action onClick={() => setIsReplaying(!isReplaying)}>
          <Play size={18} />
          {isReplaying ? t`Close the replay` : t`Watch the replay`}
        </Action>
      </Actions>
      {isReplaying && <Replay setup={setup} log={log} />}
    </Card>
  );
}
