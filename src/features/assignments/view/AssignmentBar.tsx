import type { ReactElement, ReactNode } from "react";
import type { Assignment } from "../model/assignment";
import styles from "./AssignmentBar.module.css";
import { termsInWords } from "./terms";
import { titleOf } from "./titles";

interface AssignmentBarProps {
  readonly assignment: Assignment;
  readonly showsNote: boolean;
  readonly children?: ReactNode;
}

/** Stands above an assignment's rounds. */
export function AssignmentBar({
  assignment,
  showsNote,
  children,
}: AssignmentBarProps): ReactElement {
  const note = showsNote && assignment.note;
  return (
    // Taking the focus would pause the round.
    <div
      className={styles.bar}
      data-fades
      data-noted={note ? "" : undefined}
      onMouseDown={(event) =>
        event.currentTarget.contains(event.target as Node) &&
        event.preventDefault()
      }
    >
      <p>
        <b>
          <bdi>{titleOf(assignment)}</bdi>
        </b>{" "}
        <small>{termsInWords(assignment)}</small>
      </p>
      <div>{children}</div>{" "}
      {note && (
        <p className={styles.note} dir="auto">
          {note}
        </p>
      )}
    </div>
  );
}
