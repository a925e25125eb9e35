import { X } from "lucide-react";
import type { ReactElement } from "react";
import type { Connection } from "../../browser/rooms/connection";
import { Action } from "../../ui/Action";

interface RemoveProps {
  readonly connection: Connection;
  readonly player: number;
  readonly name: string;
}

export function Remove({
  connection,
  player,
  name,
}: RemoveProps): ReactElement {
  return (
    <Action
      kind="quiet"
      label={`Remove ${name}`}
      onClick={() => connection.send({ kind: "remove", player })}
    >
      <X size={16} />
    </Action>
  );
}
