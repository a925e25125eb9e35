import { useCallback, type ReactElement } from "react";
import { useLoaded } from "../../browser/useLoaded";
import type { Layout } from "../../engine/layouts/layout";
import { Refusal } from "../../engine/refusal";
import { LinkRefused } from "./LinkRefused";

interface OnLayoutProps {
  /** As a link has it. */
  readonly name: string | undefined;
  readonly children: (layout: Layout | undefined) => ReactElement;
}

/** Only a link that names a layout has to wait for one. */
export function OnLayout({
  name,
  children,
}: OnLayoutProps): ReactElement | undefined {
  const layout = useLoaded(
    useCallback(
      async () =>
        name && (await import("../../content/layouts/load")).loadLayout(name),
      [name],
    ),
  );
  if (name === undefined) return children(undefined);
  return layout instanceof Refusal ? (
    <LinkRefused refusal={layout} />
  ) : layout ? (
    children(layout)
  ) : undefined;
}
