import { useDeferredValue, type ReactNode } from "react";

interface AfterFirstFrameProps {
  /** Keeps the children's room until they come. */
  readonly space?: ReactNode;
  readonly children: ReactNode;
}

/** For what a first key can do without: the text is ready sooner, and a key is drawn ahead of this. */
export function AfterFirstFrame({
  space,
  children,
}: AfterFirstFrameProps): ReactNode {
  return useDeferredValue(true, false) ? children : space;
}
