import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import { Flow } from "../../../platform/actors/Flow";
import { today } from "../../../platform/clock";
import { filedAt } from "../../../play/game/plan";
import { Action } from "../../../ui/Action";
import { HOME, hrefOf } from "../address";
import { tenKeyMachine } from "../machine";
import type { Order } from "../model/formats";
import { LESSON_IDS, type LessonId } from "../model/lessons";
import type { Booking, TenKeyRound } from "../plan";
import { Best } from "./Best";
import { Certificate } from "./Certificate";
import { EntryRound } from "./EntryRound";
import { Result, starsOf } from "./Result";
import { fullTitleOf } from "./titles";
import { titleOf } from "./words";

function captionOf(order: Order): string {
  return order.drill === "lesson" ? fullTitleOf(order) : t`Data entry`;
}

function Onward({ from }: { readonly from: LessonId }): ReactElement {
  const lesson = LESSON_IDS[LESSON_IDS.indexOf(from) + 1];
  return lesson ? (
    <Action
      kind="primary"
      href={hrefOf({ drill: "lesson", lesson })}
    >{t`Next lesson`}</Action>
  ) : (
    <Action
      kind="primary"
      href={hrefOf({ drill: "test", seconds: 60 })}
    >{t`Take a test`}</Action>
  );
}

function WayHome(): ReactElement {
  return <Action href={HOME}>{t`All ten-key`}</Action>;
}

function Ending({
  round,
  onAgain,
}: {
  readonly round: TenKeyRound;
  readonly onAgain: () => void;
}): ReactElement {
  const [day] = useState(today);
  const { state, clock, pauses } = round;
  const { order } = state;
  const isPassed = order.drill === "lesson" && Boolean(starsOf(round));
  const headings = {
    test: t`Time is up`,
    lesson: isPassed ? t`Lesson passed` : t`Not passed yet`,
    form: t`All cards entered`,
  };
  return (
    <Result
      round={round}
      heading={headings[order.drill]}
      best={order.drill === "test" && <Best round={round} />}
    >
      {isPassed && <Onward from={order.lesson} />}
      <Action
        kind={isPassed ? "plain" : "primary"}
        onClick={onAgain}
      >{t`Try again`}</Action>
      {order.drill === "test" && (
        <Certificate {...{ state, pauses, day }} active={clock.banked} />
      )}
      <WayHome />
    </Result>
  );
}

/** A test, a lesson or a form drill that the learner chose. */
export function Solo({ order, seed }: Omit<Booking, "filing">): ReactElement {
  const href = hrefOf(order);
  const filing = filedAt("ten-key", titleOf(order), href);
  return (
    <Flow
      key={`${href} ${seed}`}
      logic={tenKeyMachine}
      input={{ order, seed, filing }}
    >
      {(flow) => {
        const again = (): void => flow.send({ type: "again" });
        return (
          <EntryRound
            flow={flow}
            caption={captionOf(order)}
            onRestart={again}
            waysOut={<WayHome />}
            result={(round) => <Ending round={round} onAgain={again} />}
          />
        );
      }}
    </Flow>
  );
}
