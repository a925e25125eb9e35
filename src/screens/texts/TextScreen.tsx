import { useCallback, type ReactElement } from "react";
import { loadText } from "../../browser/storage/texts";
import { useLoaded } from "../../browser/useLoaded";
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
  if (text === undefined) return null;
  if (text !== "missing") return <KeptTextRound text={text} />;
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
