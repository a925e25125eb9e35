import type { ReactElement } from "react";
import { Action } from "../../ui/Action";
import { DeadEnd } from "../../ui/DeadEnd";

export function NoSuchLesson(): ReactElement {
  return (
    <DeadEnd
      title="No such lesson"
      cause="This link names a lesson that is not in the course."
    >
      <Action kind="primary" href="#/courses">
        Course map
      </Action>
    </DeadEnd>
  );
}
