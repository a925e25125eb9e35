import type { ReactElement } from "react";
import { useViewStart } from "../../browser/useViewStart";
import { titleOf, type Assignment } from "../../engine/assignments/assignment";
import { Action, Actions } from "../../ui/Action";
import { Card, Page } from "../../ui/Page";
import { startAfresh } from "./sitting";

interface WhoseWorkProps {
  readonly assignment: Assignment;
  readonly foundAt: number;
  readonly onAnswered: () => void;
}

export function WhoseWork({
  assignment,
  foundAt,
  onAnswered,
}: WhoseWorkProps): ReactElement {
  useViewStart(assignment.id);
  const when = new Date(foundAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  function beginAgain(): void {
    startAfresh(assignment);
    onAnswered();
  }
  return (
    <Page title={titleOf(assignment)}>
      <Card>
        <p>Someone worked on this at this computer on {when}. Was it you?</p>
        <Actions>
          <Action kind="primary" onClick={onAnswered}>
            Yes, carry on
          </Action>
          <Action onClick={beginAgain}>No, start afresh</Action>
        </Actions>
      </Card>
    </Page>
  );
}
