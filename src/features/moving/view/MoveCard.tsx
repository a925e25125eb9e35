import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Refusal } from "../../../core/refusal";
import { useStored } from "../../../platform/storage/useStored";
import { Action } from "../../../ui/Action";
import { Aside, Card } from "../../../ui/Page";
import { hrefOf } from "../address";
import { loadMoveUnderWay } from "../storage/marks";
import { layoutName } from "../../../i18n/layoutName";

const WATCHED = ["completions"] as const;

async function loadSignpost(): Promise<
  { readonly title: string; readonly href: string } | undefined
> {
  const ids = await loadMoveUnderWay();
  if (!ids) return undefined;
  // The list of layouts is large, and most start pages have no use for it.
  const loader = await import("../../../platform/loadLayout").catch(() => null);
  const nameOf = async (id: string): Promise<string> => {
    const layout = await loader?.loadLayout(id);
    return !layout || layout instanceof Refusal ? id : layoutName(layout.name);
  };
  const [from, to] = await Promise.all([nameOf(ids.from), nameOf(ids.to)]);
  return { title: t`From ${from} to ${to}`, href: hrefOf(ids) };
}

/** For the start page. It is drawn only while a move is under way. */
export function MoveCard({
  className,
}: {
  readonly className: string | undefined;
}): ReactElement | null {
  const [signpost] = useStored(loadSignpost, WATCHED);
  if (!signpost) return null;
  return (
    <Card className={className}>
      <div>
        <Aside>{t`Moving to a new layout`}</Aside>
        <h2 dir="auto">{signpost.title}</h2>
      </div>
      <Action href={signpost.href}>{t`See the whole move`}</Action>
    </Card>
  );
}
