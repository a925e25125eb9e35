import { t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import { Actions } from "../../ui/Action";
import { Headline, Workings } from "../figures/Figures";
import { Panel } from "../round/Panel";
import { figuresOfGame } from "./figures";
import styles from "./Game.module.css";
import type { GamePlan, RoundOf } from "./plan";
import { Say } from "./Say";
import { ResultTags } from "../tags/ResultTags";

interface GameResultProps {
  readonly round: RoundOf<GamePlan>;
  readonly heading: string;
  /** What a screen reader is told after the heading, in place of the reward and the remarks. */
  readonly spoken?: string;
  /** Stars or a picture, above the heading. */
  readonly reward?: ReactNode;
  readonly remarks?: ReactNode;
  /** How many figures are shown large. */
  readonly leading?: number;
  /** Stands under the result. */
  readonly review?: ReactNode;
  /** The ways on, the primary one first. */
  readonly children: ReactNode;
}

export function GameResult({
  round,
  heading,
  spoken,
  reward,
  remarks,
  leading = 2,
  review,
  children,
}: GameResultProps): ReactElement {
  const figures = figuresOfGame(round);
  const summary = [
    /[.!?]$/.test(heading) ? heading : `${heading}.`,
    spoken,
    ...figures
      .slice(0, leading)
      .map(({ label, shown }) => t`${label} ${shown}.`),
  ];
  return (
    <div className={styles.result}>
      <Say>{summary.filter(Boolean).join(" ")}</Say>
      <Panel>
        {reward}
        <h2>{heading}</h2>
        {leading > 0 && <Headline figures={figures} leading={leading} />}
        <div>{remarks}</div>
        <Actions>{children}</Actions>
        <ResultTags plan={round.plan} />
        <Workings figures={figures} leading={leading} />
      </Panel>
      {review}
    </div>
  );
}
