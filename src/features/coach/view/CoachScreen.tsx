import { plural, t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { Flag, KeyRound } from "lucide-react";
import type { ReactElement } from "react";
import { formatCount } from "../../../i18n/format";
import { Flow } from "../../../platform/actors/Flow";
import { Result } from "../../../play/typing/panels/Result";
import { TypingRound } from "../../../play/typing/TypingRound";
import { Action } from "../../../ui/Action";
import { countedKeys } from "../content/language";
import { practiceMachine, type PracticeActor } from "../machines/practice";
import { nextStep } from "../model/alphabet";
import type { Coach } from "../model/coach";
import { ownLanguage } from "../storage/ownCoach";
import { earningsBetween } from "./celebration";
import styles from "./Coach.module.css";
import { KeyChooser } from "./KeyChooser";
import { reasonInWords } from "./reasons";

function captionFor({ alphabet }: Coach): string {
  const letters = countedKeys(ownLanguage());
  const all = letters.length;
  const earned = letters.filter((key) => alphabet.earned.includes(key)).length;
  if (earned < all)
    return t`The coach · ${{ earned: formatCount(earned) }} of ${plural(all, { one: "# letter", other: "# letters" })}`;
  return nextStep(alphabet) === undefined
    ? t`The coach · every key`
    : t`The coach · every letter`;
}

export function CoachPractice({
  actor,
}: {
  readonly actor: PracticeActor;
}): ReactElement | null {
  const { round, after } = useSelector(actor, ({ context }) => context);
  const isChoosing = useSelector(actor, (now) =>
    now.matches({ chooser: "open" }),
  );
  if (round === undefined) return null;
  const { coach, plan, reason } = round;
  const earnings = after && earningsBetween(coach, after);
  const next = (): void => actor.send({ type: "next" });

  return (
    <>
      <div
        className={styles.bar}
        data-fades
        onMouseDown={(event) => event.preventDefault()}
      >
        <Action
          kind="quiet"
          onClick={() => actor.send({ type: "openChooser" })}
        >
          <KeyRound size={16} />
          {t`Choose keys or skip ahead`}
        </Action>
        <Action kind="quiet" href="#/coach/path">
          <Flag size={16} />
          {coach.path
            ? t`Your path to ${{ target: formatCount(coach.path.targetWpm) }} WPM`
            : t`Set a target speed`}
        </Action>
      </div>
      <TypingRound
        plan={plan}
        caption={captionFor(coach)}
        tip={reasonInWords(reason, coach)}
        onRestart={next}
        result={(typed) => (
          <Result round={typed} heading={earnings ?? t`Round complete`}>
            <Action kind="primary" onClick={next}>
              {t`Next round`}
            </Action>
          </Result>
        )}
      />
      {isChoosing && (
        <KeyChooser
          coach={coach}
          onChoose={(choice) => actor.send({ type: "chooseKeys", choice })}
          onClose={() => actor.send({ type: "closeChooser" })}
        />
      )}
    </>
  );
}

export function CoachScreen(): ReactElement {
  return (
    <Flow logic={practiceMachine}>
      {(actor) => <CoachPractice actor={actor} />}
    </Flow>
  );
}
