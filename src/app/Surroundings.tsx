import { StrictMode, type ReactElement, type ReactNode } from "react";
import type { AnyActorRef } from "xstate";
import { Owner } from "../platform/actors/owner";

interface SurroundingsProps {
  readonly root: AnyActorRef;
  readonly children: ReactNode;
}

/** What every view counts on. */
export function Surroundings({
  root,
  children,
}: SurroundingsProps): ReactElement {
  return (
    <StrictMode>
      <Owner value={root}>{children}</Owner>
    </StrictMode>
  );
}
