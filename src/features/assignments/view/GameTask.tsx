import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { WhenReady } from "../../../ui/WhenReady";
import { meetsTargets } from "../model/work";
import { addTallies } from "../../../core/typing/figures";
import { pageOfStep } from "../../../play/game/pages";
import type { SetGame } from "../../../play/game/setGame";
import type { PlannedGame } from "../machines/taskPlan";
import { verdictOnEffort } from "./brief";
import { stepCaption } from "./titles";
import { WaysOn, type TaskProps } from "./WaysOn";

export function GameTask(props: TaskProps<PlannedGame>): ReactElement {
  const { actor, assignment, work, planned } = props;
  const { index, step, filing } = planned;
  const page = pageOfStep(step);
  const ending: SetGame["ending"] = ({ plan: { game }, state, clock }) => {
    const [active, { targets }] = [clock.banked, assignment];
    const effort = {
      tally: addTallies([]),
      games: { ...game.tallyOf(state, active), active },
    };
    return {
      heading: t`Step ${{ step: index + 1 }} done`,
      outlook: verdictOnEffort(effort, targets),
      children: (
        <WaysOn {...props} wantsAnother={!meetsTargets(effort, targets)} />
      ),
    };
  };
  return (
    <WhenReady key={step.kind}>
      <page.Task
        step={step}
        filing={filing}
        ending={ending}
        caption={stepCaption(index, work.length)}
        onRestart={() =>
          actor.send({ type: "openTask", task: index, isFresh: true })
        }
      />
    </WhenReady>
  );
}
