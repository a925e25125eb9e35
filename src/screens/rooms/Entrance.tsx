import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { goTo } from "../../browser/address";
import { freshId } from "../../browser/chance";
import { openRoom } from "../../browser/rooms/connection";
import { keepTicket } from "../../browser/rooms/tickets";
import { readLocal, writeLocal } from "../../browser/storage/local";
import { ownName } from "../../browser/storage/profiles";
import { Refusal } from "../../engine/refusal";
import { MOST_PLAYERS } from "../../engine/rooms/messages";
import { readCode } from "../../engine/rooms/names";
import { Action, Actions } from "../../ui/Action";
import { Field, Fields } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { Aside, Card, Page } from "../../ui/Page";
import { roomHref, type Place } from "./address";
import styles from "./Rooms.module.css";

const hostedFormat = v.object({
  server: v.string(),
  code: v.string(),
  key: v.string(),
  at: v.number(),
});
/** In milliseconds. */
const OFFERED_FOR = 2 * 60 * 60 * 1000;

/** The last room that this profile opened, for a host who has closed its tab. */
function lastHosted({
  server,
}: Place): v.InferOutput<typeof hostedFormat> | undefined {
  const hosted = readLocal(ownName("hosted"), hostedFormat);
  return hosted?.server === server && Date.now() - hosted.at < OFFERED_FOR
    ? hosted
    : undefined;
}

export function Entrance({ place }: { readonly place: Place }): ReactElement {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const [isOpening, setIsOpening] = useState(false);
  const [hosted] = useState(() => lastHosted(place));

  function enterAsHost(code: string, key: string): void {
    keepTicket(code, { key });
    goTo(roomHref(place, code));
  }

  async function open(): Promise<void> {
    if (isOpening) return;
    setIsOpening(true);
    const key = freshId();
    const code = await openRoom(place.server, key);
    setIsOpening(false);
    if (code instanceof Refusal) return setRefusal(code);
    writeLocal(ownName("hosted"), {
      server: place.server,
      code,
      key,
      at: Date.now(),
    });
    enterAsHost(code, key);
  }

  function find(): void {
    const code = readCode(typed);
    if (code instanceof Refusal) setRefusal(code);
    else goTo(roomHref(place, code));
  }

  return (
    <Page
      title="Live rooms"
      lead={`A whole class races, or answers grammar questions, at the same time.${place.isElsewhere ? ` The server is ${new URL(place.server).host}.` : ""}`}
    >
      <div className={styles.pair}>
        <Card>
          <h2>Join a room</h2>
          <Aside>Type the four letters on the board.</Aside>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              find();
            }}
          >
            <Fields>
              <Field label="Room code">
                <input
                  className={styles.codeField}
                  type="text"
                  autoFocus
                  autoCapitalize="characters"
                  autoComplete="off"
                  spellCheck={false}
                  maxLength={12}
                  value={typed}
                  onChange={({ target }) => setTyped(target.value)}
                />
              </Field>
              <Action kind="primary" submits>
                Next
              </Action>
            </Fields>
          </form>
        </Card>
        <Card>
          <h2>Host one</h2>
          <Aside>
            You get a code for up to {MOST_PLAYERS} players. Nobody needs an
            account.
          </Aside>
          <Actions>
            <Action onClick={() => void open()}>Open a room</Action>
            {hosted && (
              <Action
                kind="quiet"
                onClick={() => enterAsHost(hosted.code, hosted.key)}
              >
                Back to your room, {hosted.code}
              </Action>
            )}
          </Actions>
        </Card>
      </div>
      {refusal && <Notice>{refusal.message}</Notice>}
    </Page>
  );
}
