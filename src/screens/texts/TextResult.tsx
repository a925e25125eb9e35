import type { ReactElement } from "react";
import { Result } from "../../activities/typing/panels/Result";
import type { PlannedRound } from "../../activities/typing/plan";
import { tallyOfRound } from "../../engine/history/save";
import type { Targets } from "../../engine/links/typeLink";
import { reachesAccuracy, reachesSpeed } from "../../engine/typing/figures";
import { Action } from "../../ui/Action";
import { formatPercent } from "../../ui/figures/format";

interface TextResultProps {
  readonly round: PlannedRound;
  readonly targets: Targets;
  /** Whether the round began part of the way through its text. */
  readonly isResumed?: boolean;
  readonly onAgain: () => void;
}

function verdictOn(
  round: PlannedRound,
  { wpm, accuracy }: Targets,
  isWhole: boolean,
): string {
  const tally = tallyOfRound(round);
  const line = (isMet: boolean, target: string): string =>
    `The target of ${target} is ${isMet ? "met" : "not met yet"}.`;
  const lines = [
    ...(wpm === undefined
      ? []
      : [line(reachesSpeed(tally, wpm), `${wpm} words a minute`)]),
    ...(accuracy === undefined
      ? []
      : [
          line(
            reachesAccuracy(tally, accuracy),
            `${formatPercent(accuracy)} accuracy`,
          ),
        ]),
  ];
  return isWhole || lines.length === 0
    ? lines.join(" ")
    : "To meet the targets, type the whole text in one round.";
}

export function TextResult({
  round,
  targets,
  isResumed = false,
  onAgain,
}: TextResultProps): ReactElement {
  const { isAtEnd } = round.state.place;
  return (
    <Result
      round={round}
      heading={isAtEnd ? "Text complete" : "Your place is kept"}
      outlook={verdictOn(round, targets, isAtEnd && !isResumed)}
    >
      <Action kind="primary" onClick={onAgain}>
        {isAtEnd ? "Type it again" : "Carry on"}
      </Action>
      <Action href="#/practise">Choose another text</Action>
    </Result>
  );
}
