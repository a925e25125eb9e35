import { useCallback, type ReactElement } from "react";
import { useLoaded } from "../../browser/useLoaded";
import { us } from "../../content/layouts/us";
import type { Layout } from "../../engine/layouts/layout";
import { Refusal } from "../../engine/refusal";
import { LinkRefused } from "./LinkRefused";

interface OnLayoutProps {
  /** As a link has it. */
  readonly name: string | undefined;
  readonly children: (layout: Layout) => ReactElement;
}

/** The US layout is in the first script, so only a link to another has to wait. */
export function OnLayout({
  name = us.id,
  children,
}: OnLayoutProps): ReactElement | undefined {
  const isUs = name === us.id;
  const fetched = useLoaded(
    useCallback(
      async () =>
        isUs
          ? us
          : (await import("../../content/layouts/load")).loadLayout(name),
      [isUs, name],
    ),
  );
  const layout = isUs ? us : fetched;
  return layout instanceof Refusal ? (
    <LinkRefused refusal={layout} />
  ) : (
    layout && children(layout)
  );
}
