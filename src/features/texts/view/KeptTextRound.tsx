import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import type { ReactElement } from "react";
import type { ActorRefFrom } from "xstate";
import { textHref } from "../../../core/links/routes";
import { isLong } from "../../../core/typing/passage";
import { Flow } from "../../../platform/actors/Flow";
import { startOf } from "../../../play/typing/plan";
import { TypingRound } from "../../../play/typing/TypingRound";
import { Action } from "../../../ui/Action";
import { bookmarkMachine, readingOf } from "../machines/bookmark";
import type { TextToType } from "../machines/textPlan";
import { shareTyped } from "./shareTyped";
import { TextResult } from "./TextResult";
import { useChapter } from "./useChapter";

export function KeptTextRoundView({
  actor,
}: {
  readonly actor: ActorRefFrom<typeof bookmarkMachine>;
}): ReactElement {
  const now = useSelector(actor, (snapshot) => snapshot);
  const { plan, text, link, query } = now.context;
  const { left } = readingOf(now.context);
  const canReturn = now.can({ type: "return" });
  const canGoBack = now.can({ type: "goBack" }) && !(canReturn && left === 0);
  const share = shareTyped(left, text);
  const [chapter, wire] = useChapter(text, startOf(plan.label));

  const tip = (canGoBack || canReturn) && (
    <>
      {!canReturn && <Trans>You carry on where you left off.</Trans>}
      {canGoBack && (
        <Action kind="quiet" onClick={() => actor.send({ type: "goBack" })}>
          <u>
            <Trans>Go back to the beginning</Trans>
          </u>
        </Action>
      )}
      {canReturn && (
        <Action kind="quiet" onClick={() => actor.send({ type: "return" })}>
          <u>
            <Trans>Return to {share}</Trans>
          </u>
        </Action>
      )}
    </>
  );
  return (
    <TypingRound
      plan={plan}
      caption={chapter?.title ?? t`Your text`}
      wire={wire}
      tip={tip || undefined}
      canStop={isLong(text.length)}
      onRestart={(round) => actor.send({ type: "restart", round })}
      result={(round) => (
        <TextResult
          round={round}
          link={link}
          whole={text.passage}
          isResumed={startOf(plan.label) > 0}
          nextVolume={text.next && textHref(text.next) + (query && `?${query}`)}
          onAgain={() => actor.send({ type: "carryOn", round })}
        />
      )}
    />
  );
}

export function KeptTextRound(input: TextToType): ReactElement {
  return (
    <Flow logic={bookmarkMachine} input={input}>
      {(actor) => <KeptTextRoundView actor={actor} />}
    </Flow>
  );
}
