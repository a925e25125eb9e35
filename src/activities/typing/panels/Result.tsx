import { useMemo, type ReactElement, type ReactNode } from "react";
import { tallyOfRound, type TypingRound } from "../../../engine/history/save";
import { Actions } from "../../../ui/Action";
import { describeFigures } from "../../../ui/figures/describe";
import { Headline, Workings } from "../../../ui/figures/Figures";
import { Card } from "../../../ui/Page";
import { adviceOn } from "./advice";
import styles from "./Panels.module.css";

interface ResultProps {
  readonly round: TypingRound;
  readonly heading: string;
  /** Stars or a trophy, above the heading. */
  readonly reward?: ReactNode;
  /** What to do about the figures. */
  readonly outlook?: ReactNode;
  /** The ways on, the primary one first. */
  readonly children: ReactNode;
}

export function Result({
  round,
  heading,
  reward,
  outlook,
  children,
}: ResultProps): ReactElement {
  const figures = describeFigures(tallyOfRound(round), round.state.rule);
  const advice = useMemo(() => adviceOn(round), [round]);
  return (
    <Card className={styles.panel}>
      {reward}
      <h2>{heading}</h2>
      <Headline figures={figures} leading={2} />
      <p role="status">
        {advice} {outlook}
      </p>
      <Actions>{children}</Actions>
      <Workings figures={figures} leading={2} />
    </Card>
  );
}
