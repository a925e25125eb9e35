import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Result } from "../../../play/typing/panels/Result";
import type { PlannedRound } from "../../../play/typing/plan";
import { meetsTargets } from "../model/work";
import { grade } from "../../../core/courses/stars";
import { tallyOfRound } from "../../../core/history/save";
import { MINUTE } from "../../../core/time";
import { Action } from "../../../ui/Action";
import { Stars } from "../../../ui/Stars";
import type { PlannedTask } from "../machines/taskPlan";
import { verdictOnEffort } from "./brief";
import { WaysOn, type TaskProps } from "./WaysOn";

interface TaskResultProps extends TaskProps<PlannedTask> {
  readonly round: PlannedRound;
}

export function TaskResult({ round, ...props }: TaskResultProps): ReactElement {
  const { actor, assignment, work, planned } = props;
  const { targets } = assignment;
  const { index, task, lesson } = planned;
  const tally = tallyOfRound(round);
  const reward = lesson && (
    <Stars earned={grade(lesson, tally).stars} size={44} />
  );
  const minutes = ((work[index]?.active ?? 0) + tally.active) / MINUTE;
  if (task.kind === "course" && minutes < task.minutes) {
    const [typed, asked] = [Math.floor(minutes), task.minutes];
    return (
      <Result
        round={round}
        reward={reward}
        heading={plural(asked, { other: `${typed} of # minutes typed` })}
      >
        <Action
          kind="primary"
          onClick={() =>
            actor.send({ type: "openTask", task: index, isFresh: false })
          }
        >
          <Trans>Carry on</Trans>
        </Action>
      </Result>
    );
  }

  const effort = { tally, prose: round.plan.prose && tally };
  const wantsAnother = task.kind === "typing" && !meetsTargets(effort, targets);
  return (
    <Result
      round={round}
      reward={reward}
      heading={t`Step ${{ step: index + 1 }} done`}
      outlook={verdictOnEffort(effort, targets)}
    >
      <WaysOn
        {...props}
        wantsAnother={wantsAnother}
        again={task.kind === "course" ? t`One more lesson` : undefined}
      />
    </Result>
  );
}
