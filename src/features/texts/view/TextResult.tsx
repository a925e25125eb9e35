import { t } from "@lingui/core/macro";
import { lazy, type ReactElement } from "react";
import { Result } from "../../../play/typing/panels/Result";
import type { PlannedRound } from "../../../play/typing/plan";
import { tallyOfRound } from "../../../core/history/save";
import type { LinkOptions } from "../../../core/links/typeLink";
import type { Passage } from "../../../core/typing/passage";
import { verdictOn } from "../../../play/figures/verdict";
import { Action } from "../../../ui/Action";
import { IfPossible } from "../../../ui/WhenReady";

const TextHandIn = lazy(async () => ({
  default: (await import("./TextHandIn")).TextHandIn,
}));

interface TextResultProps {
  readonly round: PlannedRound;
  readonly link: LinkOptions;
  readonly whole: Passage;
  /** Whether the round began part of the way through its text. */
  readonly isResumed?: boolean;
  readonly onAgain: () => void;
}

export function TextResult({
  round,
  link,
  whole,
  isResumed = false,
  onAgain,
}: TextResultProps): ReactElement {
  const { isAtEnd } = round.state.place;
  const verdict = verdictOn(tallyOfRound(round), link.targets);
  const isWhole = isAtEnd && !isResumed;
  return (
    <Result
      round={round}
      heading={isAtEnd ? t`Text complete` : t`Your place is kept`}
      outlook={
        isWhole || !verdict
          ? verdict
          : t`To meet the targets, type the whole text in one round.`
      }
      sequel={
        <IfPossible>
          <TextHandIn {...{ round, link, whole, isWhole }} />
        </IfPossible>
      }
    >
      <Action kind="primary" onClick={onAgain}>
        {isAtEnd ? t`Type it again` : t`Carry on`}
      </Action>
      <Action href="#/practise">{t`Choose another text`}</Action>
    </Result>
  );
}
