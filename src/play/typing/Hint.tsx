import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { Info } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useRoundReading } from "../round/useRoundReading";
import { clockFace, type ClockFace } from "../../core/round/clock";
import type { Instant } from "../../core/time";
import { isHesitating } from "../../core/typing/familiarity";
import { troubleIn, type Trouble } from "../../core/typing/trouble";
import { nextCharacter } from "../../core/typing/typing";
import { useCaption } from "../../ui/captions";
import styles from "./Hint.module.css";
import { figurePanels } from "./panels/fetched";
import type { PlannedRound, TypingActor } from "./plan";

type Situation = Trouble | ClockFace | "at-end";

interface HintProps {
  readonly actor: TypingActor;
  readonly layoutName: string;
  readonly capsLock: boolean;
  readonly objection: string | undefined;
  /** Shown until the first key, in place of the word about the clock. */
  readonly opening: ReactNode;
}

export function Notice({
  children,
}: {
  readonly children: ReactNode;
}): ReactElement {
  return (
    <span className={styles.notice}>
      <Info size={18} />
      <span>{children}</span>
    </span>
  );
}

export function capsLockNotice(): ReactElement {
  return (
    <Notice>{t`Caps Lock seems to be on. Press it once to turn it off.`}</Notice>
  );
}

function situation(
  round: PlannedRound,
  capsLock: boolean,
  at: Instant,
): Situation {
  const { state, plan, clock } = round;
  const trouble = troubleIn(state, plan.layout, {
    capsLock,
    isHesitating: isHesitating(clock, at),
  });
  if (trouble !== undefined) return trouble;
  return nextCharacter(state) === undefined ? "at-end" : clockFace(clock);
}

/** One line under the text, which says what is needed now and is otherwise empty. */
export function Hint({
  actor,
  layoutName,
  capsLock,
  objection,
  opening,
}: HintProps): ReactElement {
  const current = useRoundReading(actor, (round, at) =>
    situation(round, capsLock, at),
  );
  const panels = useAtom(figurePanels);
  function hint(): ReactNode {
    switch (current) {
      case "waiting":
        return opening ?? t`Start typing. The clock waits for your first key.`;
      case "stopped":
        return t`The clock starts again at your next key.`;
      case "at-end":
        return actor.getSnapshot().context.plan.conditions?.stopsOnWord
          ? t`Mend the last word with Backspace.`
          : t`Mend the last word with Backspace, or press Space to finish.`;
      case "caps-lock":
        return capsLockNotice();
      case "other-layout":
        return panels && <panels.OtherLayout name={layoutName} />;
      case "no-such-key":
        return panels && <panels.SkipOffer actor={actor} />;
      case "running":
        return undefined;
    }
  }
  return (
    <HintLine>{objection ? <Notice>{objection}</Notice> : hint()}</HintLine>
  );
}

export function HintLine({
  action,
  children,
}: {
  readonly action?: ReactNode;
  readonly children: ReactNode;
}): ReactElement {
  useCaption("notice", children);
  return (
    <div className={styles.hint}>
      <div role="status">{children}</div>
      {action}
    </div>
  );
}
