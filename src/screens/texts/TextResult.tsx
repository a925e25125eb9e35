import type { ReactElement, ReactNode } from "react";
import { Result } from "../../activities/typing/panels/Result";
import { tallyOfRound, type TypingRound } from "../../engine/history/save";
import type { Targets } from "../../engine/links/typeLink";
import { accuracy, wpm, type Tally } from "../../engine/typing/figures";
import { Action } from "../../ui/Action";
import { formatPercent } from "../../ui/figures/format";

interface TextResultProps {
  readonly round: TypingRound;
  readonly targets: Targets | undefined;
  readonly onAgain: () => void;
}

function targetLines(tally: Tally, targets: Targets): ReactNode {
  const line = (isMet: boolean, target: string): string =>
    `The target of ${target} is ${isMet ? "met" : "not met yet"}. `;
  return (
    <>
      {targets.wpm !== undefined &&
        line(wpm(tally) >= targets.wpm, `${targets.wpm} words a minute`)}
      {targets.accuracy !== undefined &&
        line(
          (accuracy(tally) ?? 0) >= targets.accuracy,
          `${formatPercent(targets.accuracy)} accuracy`,
        )}
    </>
  );
}

export function TextResult({
  round,
  targets,
  onAgain,
}: TextResultProps): ReactElement {
  const { isAtEnd } = round.state.place;
  return (
    <Result
      round={round}
      heading={isAtEnd ? "Text complete" : "Your place is kept"}
      outlook={targets && targetLines(tallyOfRound(round), targets)}
    >
      <Action kind="primary" onClick={onAgain}>
        {isAtEnd ? "Type it again" : "Carry on"}
      </Action>
      <Action href="#/practise">Choose another text</Action>
    </Result>
  );
}
