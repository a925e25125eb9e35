import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import {
  useCallback,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from "react";
import { STEPS_IN_A_LAND } from "../../../../core/journey/lands";
import { journeyHref } from "../../../../core/links/routes";
import { landTitle } from "../../../../i18n/lands";
import { pageOfStep } from "../../../../play/game/pages";
import type { SetGame } from "../../../../play/game/setGame";
import { Action } from "../../../../ui/Action";
import { DeadEnd } from "../../../../ui/DeadEnd";
import { WhenReady } from "../../../../ui/WhenReady";
import type { StepActor } from "../../machines/step";
import { Opening } from "../openings/Opening";
import { Afterword } from "./Afterword";
import { Arrival, Farewell } from "./Telling";
import { TypedStep } from "./TypedStep";
import { WaysOn } from "./WaysOn";

/** A game of the arcade has its own words for a result. */
interface ArcadeTaskProps extends Omit<SetGame, "ending"> {
  readonly ending: () => { readonly children: ReactNode };
}

interface StepViewProps {
  readonly actor: StepActor;
  /** In a sitting: the ways on, once its minutes have been typed. */
  readonly whenOver?: ReactNode;
}

export function StepView({
  actor,
  whenOver,
}: StepViewProps): ReactElement | undefined {
  const { visit, journey, sitting } = useSelector(
    actor,
    ({ context }) => context,
  );
  const isMissing = useSelector(actor, (now) => now.matches("missing"));
  const isFarewell = useSelector(actor, (now) =>
    now.matches({ open: { done: "farewell" } }),
  );
  const onDone = useCallback(() => actor.send({ type: "sceneDone" }), [actor]);
  if (isMissing)
    return (
      <DeadEnd
        title={t`No such step`}
        cause={t`This link names a step that is not in the Journey.`}
      >
        <Action kind="primary" href={journeyHref()}>{t`See the map`}</Action>
      </DeadEnd>
    );
  if (visit === undefined) return undefined;

  const {
    turn,
    repair,
    scenes: [scene],
    outing,
  } = visit;
  const { land, index } = turn.step;
  const chapter = outing.texts.tale[land];
  const waysOn = <WaysOn actor={actor} whenOver={whenOver} />;
  if (scene === "arrival")
    return (
      <Arrival
        land={land}
        text={chapter.arrival}
        lang={journey.syllabus.language}
        onDone={onDone}
      />
    );
  if (scene)
    return (
      <Opening
        key={scene}
        name={scene}
        layout={journey.layout}
        onDone={onDone}
      />
    );
  if (isFarewell)
    return (
      <Farewell
        land={land}
        text={chapter.farewell}
        lang={journey.syllabus.language}
        hasCertificate={!sitting?.isGuests}
        traveller={outing.traveller}
      >
        {waysOn}
      </Farewell>
    );

  const caption = t`${{ land: landTitle(land) }} · ${{ number: (index % STEPS_IN_A_LAND) + 1 }} of ${{ count: STEPS_IN_A_LAND }}`;
  const afterword = <Afterword actor={actor} />;
  if (turn.kind === "typed" || repair)
    return (
      <TypedStep
        actor={actor}
        visit={visit}
        caption={caption}
        afterword={afterword}
      >
        {waysOn}
      </TypedStep>
    );

  const Task = pageOfStep(turn.game)
    .Task as unknown as ComponentType<ArcadeTaskProps>;
  return (
    <WhenReady key={turn.step.id}>
      <Task
        step={turn.game}
        filing={turn.filing}
        caption={caption}
        ending={() => ({ children: waysOn })}
        onRestart={() => actor.send({ type: "again" })}
      />
      {afterword}
    </WhenReady>
  );
}
