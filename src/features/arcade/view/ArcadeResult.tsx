import { plural, t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import { MOST_STARS } from "../../../core/courses/stars";
import { formatCount, formatPercent } from "../../../i18n/format";
import { GameResult } from "../../../play/game/GameResult";
import type { RoundOf } from "../../../play/game/plan";
import { Stars } from "../../../ui/Stars";
import { gradeOf, type ArcadeGrade } from "../model/grade";
import type { ArcadePlan } from "../plan";
import styles from "./Arcade.module.css";
import type { Cabinet } from "./cabinet";

interface ArcadeResultProps {
  readonly cabinet: Cabinet;
  readonly round: RoundOf<ArcadePlan>;
  readonly heading?: string;
  /** Stands in place of what the next star needs. */
  readonly outlook?: string;
  readonly children?: ReactNode;
}

function nextStarOf(
  { stars, accuracyNeeded }: ArcadeGrade,
  cabinet: Cabinet,
): string {
  if (accuracyNeeded === undefined)
    return stars < MOST_STARS ? cabinet.aim() : t`All three stars!`;
  const accuracy = formatPercent(accuracyNeeded);
  return t`The next star needs ${accuracy} accuracy. Take your time: care scores more than speed.`;
}

function bestOf({ plan: { best }, state }: RoundOf<ArcadePlan>): string {
  if (best === undefined) return "";
  return state.run.score > best
    ? t`That is your best score yet.`
    : t`Your best score is ${{ best: formatCount(best) }}.`;
}

export function ArcadeResult(props: ArcadeResultProps): ReactElement {
  const { cabinet, round, heading, outlook, children } = props;
  const { game, Poster, Prize } = cabinet;
  const { state } = round;
  const grade = gradeOf(game.rules, state);
  const remarks = outlook ?? `${nextStarOf(grade, cabinet)} ${bestOf(round)}`;
  const earned = grade.stars;
  return (
    <GameResult
      round={round}
      heading={heading ?? cabinet.headingOf(state)}
      spoken={`${t`${earned} of ${plural({ most: MOST_STARS }, { one: "# star", other: "# stars" })}`}. ${remarks}`}
      reward={
        <>
          <div className={styles.prize} aria-hidden>
            {Prize ? <Prize state={state} /> : <Poster />}
          </div>
          <Stars earned={earned} size={36} />
        </>
      }
      remarks={remarks}
    >
      {children}
    </GameResult>
  );
}
