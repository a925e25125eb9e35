import type { ReactElement } from "react";
import {
  importFile,
  type ImportState,
} from "../../../browser/transfer/importFile";
import { Action, Actions } from "../../../ui/Action";
import { countOf, formatCount } from "../../../ui/figures/format";
import { Meter } from "../../../ui/Meter";
import { Notice } from "../../../ui/Notice";
import { deliveryInWords } from "./outcomeInWords";

interface UnreadProps {
  readonly unread: readonly string[];
  readonly unreadCount: number;
}

function Unread({ unread, unreadCount }: UnreadProps): ReactElement {
  return (
    <ul>
      {unread.map((cause, index) => (
        <li key={index}>{cause}</li>
      ))}
      {unreadCount > unread.length && (
        <li>And {formatCount(unreadCount - unread.length)} more.</li>
      )}
    </ul>
  );
}

export function ImportNews({
  state,
}: {
  readonly state: ImportState;
}): ReactElement {
  const name = <bdi>{state.file.name}</bdi>;
  switch (state.stage) {
    case "reading":
    case "saving": {
      const doing = state.stage === "reading" ? "Reading" : "Saving";
      return (
        <Notice kind="news">
          <p>
            {doing} {name}…
          </p>
          <Meter
            role="progressbar"
            label={doing}
            percent={Math.floor(state.share * 100)}
          />
        </Notice>
      );
    }
    case "refused":
      return (
        <Notice key="refused">
          Nothing was added from {name}. {state.cause}
        </Notice>
      );
    case "damaged":
      return (
        <Notice key="damaged">
          <p>
            Nothing was added: {name} has{" "}
            {countOf(state.unreadCount, "damaged record")}.
          </p>
          <Unread {...state} />
          <Actions>
            <Action onClick={() => void importFile(state.file, true)}>
              Add the rest anyway
            </Action>
          </Actions>
        </Notice>
      );
    case "done":
      return (
        <>
          <Notice kind="news">
            {state.deliveries.map((delivery) => (
              <p key={delivery.owner.id}>
                {state.deliveries.length > 1 && (
                  <b>
                    <bdi>{delivery.owner.name}</bdi>:{" "}
                  </b>
                )}
                {deliveryInWords(delivery, state.from)}
              </p>
            ))}
            {state.caveat && <p>{state.caveat}</p>}
          </Notice>
          {state.unreadCount > 0 && (
            <Notice>
              <p>
                Left out: {countOf(state.unreadCount, "row")} that could not be
                read.
              </p>
              <Unread {...state} />
            </Notice>
          )}
        </>
      );
  }
}
