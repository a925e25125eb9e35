import type { ReactElement } from "react";
import {
  startOf,
  typingPlan,
  usePlan,
  type PlannedRound,
  type TypingPlan,
} from "../../activities/typing/plan";
import { TypingRound } from "../../activities/typing/TypingRound";
import type { OpenText } from "../../browser/storage/outbox";
import type { Layout } from "../../engine/layouts/layout";
import { FORMAT_VERSION } from "../../engine/history/version";
import { textHref } from "../../engine/links/routes";
import { assignmentOf, type LinkOptions } from "../../engine/links/typeLink";
import {
  isLong,
  restFrom,
  resumePoint,
  sentenceStart,
} from "../../engine/typing/bookmark";
import { asWritten } from "../../engine/typing/respelling";
import { Action } from "../../ui/Action";
import { TextResult } from "./TextResult";

interface KeptTextRoundProps {
  readonly text: OpenText;
  /** The link that opened it, whose rules hold for these rounds. */
  readonly link: LinkOptions;
  readonly layout: Layout | undefined;
  /** Those options as a query, for the way back. */
  readonly query: string;
}

function planFrom(
  place: number,
  { text, link, layout, query }: KeptTextRoundProps,
): TypingPlan {
  const from = isLong(text.length) ? resumePoint(text.passage, place) : 0;
  const title = link.title ?? text.title;
  return typingPlan({
    passage: restFrom(text.passage, from),
    layout,
    rule: link.rule,
    blur: link.blur,
    source: { kind: "text", text: text.id, from },
    assignment: assignmentOf(link.title, text.passage),
    kind: from === 0 ? title : undefined,
    title,
    wayBack: {
      version: FORMAT_VERSION,
      kind: "text",
      title,
      href: textHref(text.id) + (query && `?${query}`),
    },
  });
}

function placeIn({ plan, state }: PlannedRound): number {
  return (
    startOf(plan.billing) + asWritten(state.place.cursor, state.respelling)
  );
}

export function KeptTextRound(props: KeptTextRoundProps): ReactElement {
  const { text, link } = props;
  const [plan, setPlan] = usePlan(text, () => planFrom(text.place, props));
  const beginAt = (place: number): void => setPlan(planFrom(place, props));
  const restart = (round: PlannedRound): void =>
    beginAt(
      round.state.place.isAtEnd
        ? 0
        : sentenceStart(text.passage, placeIn(round)),
    );

  const carryingOn = (
    <>
      You carry on where you left off.
      <Action kind="quiet" onClick={() => beginAt(0)}>
        <u>Go back to the beginning</u>
      </Action>
    </>
  );
  return (
    <TypingRound
      plan={plan}
      caption="Your text"
      tip={startOf(plan.billing) > 0 ? carryingOn : undefined}
      canStop={isLong(text.length)}
      onRestart={restart}
      result={(round) => (
        <TextResult
          round={round}
          link={link}
          whole={text.passage}
          isResumed={startOf(plan.billing) > 0}
          onAgain={() => beginAt(placeIn(round))}
        />
      )}
    />
  );
}
