import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Flow } from "../../../platform/actors/Flow";
import type { Kept } from "../../../platform/storage/editing";
import { useStored } from "../../../platform/storage/useStored";
import { Action } from "../../../ui/Action";
import { Aside, Card } from "../../../ui/Page";
import { Row, Rows } from "../../../ui/Rows";
import type { Assignment } from "../../assignments/model/assignment";
import { loadAssignments } from "../../assignments/storage/assignments";
import { listMachine, type ListActor } from "../machines/list";
import { OpenLink } from "./OpenLink";
import { OwnAssignments } from "./OwnAssignments";
import { assignmentFor, readyWeeks } from "../storage/weeks";
import { TeachPage } from "./TeachPage";

interface AssignmentListProps {
  readonly actor: ListActor;
  readonly kept: readonly Kept<Assignment>[];
}

const WATCHED = ["assignments"] as const;

export function AssignmentList({
  actor,
  kept,
}: AssignmentListProps): ReactElement {
  return (
    <TeachPage title={t`Assignments`}>
      <OwnAssignments actor={actor} kept={kept} />
      <Card>
        <h2>
          <Trans>A ready-made term</Trans>
        </h2>
        <Aside>
          <Trans>
            Twelve weeks, from the home row to a whole story. Share each as it
            is, or change it first.
          </Trans>
        </Aside>
        <Rows>
          {readyWeeks().map((week) => (
            <Row key={week.title} name={week.title} note={week.note}>
              <Action
                label={t`Use ${{ title: week.title }}`}
                onClick={() =>
                  actor.send({ type: "add", assignment: assignmentFor(week) })
                }
              >
                <Trans>Use</Trans>
              </Action>
            </Row>
          ))}
        </Rows>
      </Card>
      <OpenLink actor={actor} />
    </TeachPage>
  );
}

export function AssignmentsScreen(): ReactElement {
  const [kept] = useStored(loadAssignments, WATCHED);
  return (
    <Flow logic={listMachine}>
      {(actor) => kept && <AssignmentList actor={actor} kept={kept} />}
    </Flow>
  );
}
