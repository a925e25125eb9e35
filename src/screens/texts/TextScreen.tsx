import { useCallback, type ReactElement } from "react";
import { queryOf, useHash } from "../../browser/address";
import { loadText } from "../../browser/storage/texts";
import { useLoaded } from "../../browser/useLoaded";
import { us } from "../../content/layouts/us";
import { readLinkOptions } from "../../engine/links/typeLink";
import { Refusal } from "../../engine/refusal";
import { Action } from "../../ui/Action";
import { DeadEnd } from "../../ui/DeadEnd";
import { KeptTextRound } from "./KeptTextRound";

export function TextScreen({
  id,
}: {
  readonly id: string;
}): ReactElement | null {
  const text = useLoaded(
    useCallback(async () => (await loadText(id)) ?? "missing", [id]),
  );
  const query = queryOf(useHash());
  const link = readLinkOptions([...query], [us.id]);
  if (link instanceof Refusal)
    return <DeadEnd title="This link cannot be opened" cause={link.message} />;
  if (text === undefined) return null;
  if (text !== "missing")
    return <KeptTextRound text={text} link={link} query={query.toString()} />;
  return (
    <DeadEnd
      title="This text is not here"
      cause="A text is kept only in the browser that opened it. Paste it or open its file again."
    >
      <Action kind="primary" href="#/practise">
        Open a text
      </Action>
    </DeadEnd>
  );
}
