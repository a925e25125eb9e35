import { t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import { tallyOfRound } from "../../../../core/history/save";
import { ITINERARY } from "../../../../core/journey/itinerary";
import { IntroPanel } from "../../../../play/typing/panels/IntroPanel";
import { Result } from "../../../../play/typing/panels/Result";
import type { PlannedRound } from "../../../../play/typing/plan";
import { TypingRound } from "../../../../play/typing/TypingRound";
import { Stars } from "../../../../ui/Stars";
import { Character } from "../../../badges/view/Character";
import type { StepActor } from "../../machines/step";
import type { Visit } from "../../machines/stepSetup";
import { Fig } from "../map/Fig";
import { headingFor, outlookFor } from "./outlook";
import styles from "./Step.module.css";
import { tipFor } from "./tips";

interface TypedStepProps {
  readonly actor: StepActor;
  readonly visit: Visit;
  readonly caption: string;
  /** Stands under a result. */
  readonly afterword: ReactNode;
  /** The ways on. */
  readonly children: ReactNode;
}

/** A step that is typed, or the short round that follows a failed one. */
export function TypedStep({
  actor,
  visit,
  caption,
  afterword,
  children,
}: TypedStepProps): ReactElement | undefined {
  const { turn, repair, ending } = visit;
  const { step } = turn;
  const { journey } = visit.outing.traveller;
  const plan = repair ?? (turn.kind === "typed" ? turn.plan : undefined);
  if (plan === undefined) return undefined;
  const isCopied = !repair && ITINERARY[step.land].manner === "copied";
  const tip = repair
    ? t`These keys slipped most. Go as slowly as you like.`
    : tipFor(step, journey);

  function result(round: PlannedRound): ReactNode {
    if (ending === undefined) return undefined;
    const reward = (
      <div className={styles.reward}>
        <Character />
        {!repair && <Stars earned={ending.stars} size={44} />}
        <Fig pose={repair || ending.stars > 0 ? "cheering" : "thinking"} />
      </div>
    );
    return (
      <Result
        round={round}
        reward={reward}
        heading={repair ? t`Good practice` : headingFor(ending, step)}
        outlook={
          repair ? undefined : outlookFor(ending, step, tallyOfRound(round))
        }
        sequel={afterword}
      >
        {children}
      </Result>
    );
  }

  return (
    <div
      className={isCopied ? styles.copying : undefined}
      data-dictated={isCopied || undefined}
    >
      <TypingRound
        plan={plan}
        caption={caption}
        tip={tip}
        source={
          isCopied && (
            <p
              className={styles.page}
              dir="auto"
              lang={journey.syllabus.language}
            >
              {plan.setup.passage.text}
            </p>
          )
        }
        intro={(round, keyNews) => (
          <IntroPanel actor={round} tip={tip} {...keyNews} />
        )}
        onRestart={() => actor.send({ type: "again" })}
        result={result}
      />
    </div>
  );
}
