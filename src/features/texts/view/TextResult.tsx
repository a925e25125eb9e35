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
  default: await (await import("./fetchHandIn")).default(),
}));

interface TextResultProps {
  readonly round: PlannedRound;
  readonly link: LinkOptions;
  readonly whole: Passage;
  /** Whether the round began part of the way through its text. */
  readonly isResumed?: boolean;
  /** Where the book goes on, if this is one of its volumes. */
  readonly nextVolume?: string;
  readonly onAgain: () => void;
}

export function TextResult({
  round,
  link,
  whole,
  isResumed = false,
  nextVolume,
  onAgain,
}: TextResultProps): ReactElement {
  const { isAtEnd } = round.state.place;
  const verdict = verdictOn(tallyOfRound(round), link.targets);
  const isWhole = isAtEnd && !isResumed;
  const onward = isAtEnd ? nextVolume : undefined;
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
      {onward && <Action kind="primary" href={onward}>{t`Next volume`}</Action>}
      <Action kind={onward ? "plain" : "primary"} onClick={onAgain}>
        {isAtEnd ? t`Type it again` : t`Carry on`}
      </Action>
      <Action href="#/practise">{t`Choose another text`}</Action>
    </Result>
  );
}
