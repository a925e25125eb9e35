import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Gamepad2 } from "lucide-react";
import { use, type ReactElement } from "react";
import { Delivery } from "./delivery";
import { HandIn } from "./handIn/HandIn";
import { useViewStart } from "../../../platform/useViewStart";
import { tasksOf, type Assignment } from "../model/assignment";
import { effortOn, type TaskWork } from "../model/work";
import { Action, Actions } from "../../../ui/Action";
import { describeEffort, verdictOnEffort } from "./brief";
import { Headline } from "../../../play/figures/Figures";
import { termsInWords } from "./terms";
import { Notice } from "../../../ui/Notice";
import { Card, Page } from "../../../ui/Page";
import { Rows } from "../../../ui/Rows";
import type { AssignmentActor } from "../machines/assignment";
import type { Submission } from "../storage/progress";
import { TaskRow } from "./TaskRow";
import { titleOf, titleOfTask } from "./titles";

interface OverviewProps {
  readonly actor: AssignmentActor;
  readonly assignment: Assignment;
  readonly work: readonly TaskWork[];
  readonly submission: Submission | undefined;
}

export function Overview({
  actor,
  assignment,
  work,
  submission,
}: OverviewProps): ReactElement {
  useViewStart(assignment.id);

  const next = work.findIndex(({ isDone }) => !isDone);
  const total = effortOn(tasksOf(assignment), work);
  const verdict = verdictOnEffort(total, assignment.targets);
  const delivery = use(Delivery);
  const handIn = delivery
    ? submission && delivery(next < 0)
    : submission && (
        <HandIn
          {...submission}
          form={assignment.form}
          isPrimary={next < 0}
          heading={
            next < 0
              ? t`Send it to your teacher`
              : t`Out of time? Send what you have done`
          }
        />
      );
  return (
    <Page
      title={titleOf(assignment)}
      lead={
        <>
          <bdi>{assignment.note}</bdi>
          {assignment.note && <br />}
          {termsInWords(assignment)}
        </>
      }
      tools={
        submission &&
        !delivery && (
          <Action kind="quiet" onClick={() => actor.send({ type: "notMine" })}>
            <Trans>Not your work?</Trans>
          </Action>
        )
      }
    >
      {next < 0 && (
        <Card>
          <Headline figures={describeEffort(total)} leading={2} />
          <Notice kind="news">
            <Trans>Every step is done.</Trans> {verdict}
          </Notice>
        </Card>
      )}
      {next < 0 && handIn}
      <Card>
        <Rows>
          {tasksOf(assignment).map((task, index) => {
            const own = work[index];
            return (
              own && (
                <TaskRow
                  key={index}
                  step={index + 1}
                  title={titleOfTask(task, assignment)}
                  task={task}
                  work={own}
                  isNext={index === next}
                  onOpen={() =>
                    actor.send({
                      type: "openTask",
                      task: index,
                      isFresh: own.isDone,
                    })
                  }
                />
              )
            );
          })}
        </Rows>
      </Card>
      {next >= 0 && handIn}
      {next < 0 && assignment.games && (
        <Actions>
          <Action href="#/games">
            <Gamepad2 size={18} />
            <Trans>Then play a game</Trans>
          </Action>
        </Actions>
      )}
    </Page>
  );
}
