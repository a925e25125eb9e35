import { Play } from "lucide-react";
import { useEffect, useMemo, useState, type ReactElement } from "react";
import { onDemandIfPossible } from "../../../browser/onDemand";
import { updateCoach } from "../../../browser/storage/coach";
import { shareOnGoal } from "../../../engine/pace/pace";
import { consistencyOf, wordsToPractise } from "../../../engine/review/review";
import { timelineOf } from "../../../engine/review/timeline";
import { Action, Actions } from "../../../ui/Action";
import { formatPercent } from "../../../ui/figures/format";
import { Card } from "../../../ui/Page";
import type { PlannedRound } from "../plan";
import { Replay } from "./Replay";
import styles from "./Review.module.css";
import { reviewFor } from "./reviewFor";
import { Troubles } from "./Troubles";

const RoundChart = onDemandIfPossible(
  async () => (await import("./RoundChart")).RoundChart,
);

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
  return `#/type?${new URLSearchParams({ title: "Your hard words", text }).toString()}`;
}

/** All that a finished round's journal has to tell. */
export function RoundReview({
  round,
}: {
  readonly round: PlannedRound;
}): ReactElement {
  const { state, clock, plan, log } = round;
  const review = reviewFor(round);
  const words = wordsToPractise(review);
  const points = useMemo(() => timelineOf(state, clock.banked), [state, clock]);
  const [isReplaying, setIsReplaying] = useState(false);
  // The coach learns now, while nobody is typing, so that it has no backlog when it is opened.
  useEffect(() => void updateCoach(plan.layout.id), [plan]);

  return (
    <Card className={styles.review}>
      <h2 className="visually-hidden">How the round went</h2>
      <div className={styles.shares}>
        <Share
          stat="on-goal"
          label="on goal"
          share={shareOnGoal(state.pace, clock.banked)}
        >
          Time spent on right keys, with the marker at most three keys ahead.
        </Share>
        <Share
          stat="consistency"
          label="consistency"
          share={consistencyOf(state.pace)}
        >
          100% is the very same speed over every five keys.
        </Share>
      </div>
      {points.length > 1 && (
        <div className={styles.chart}>
          <RoundChart points={points} />
        </div>
      )}
      <Troubles review={review} />
      <Actions>
        {words.length > 0 && (
          <Action href={practiceHref(words)}>Practise these words</Action>
        )}
        <Action onClick={() => setIsReplaying(!isReplaying)}>
          <Play size={18} />
          {isReplaying ? "Close the replay" : "Watch the replay"}
        </Action>
      </Actions>
      {isReplaying && <Replay setup={plan.setup} log={log} />}
    </Card>
  );
}
