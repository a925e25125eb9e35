import { useEffect, useState, type ReactElement } from "react";
import { CharacterPicker } from "../../activities/grammar/CharacterPicker";
import { freshId, freshRandom } from "../../browser/chance";
import { Connection, UNREACHED } from "../../browser/rooms/connection";
import { keepTicket, ticketFor } from "../../browser/rooms/tickets";
import { profileName } from "../../browser/storage/profiles";
import { CHARACTERS } from "../../content/grammar/characters/all";
import { LONGEST_NAME } from "../../engine/history/profile";
import { pick } from "../../engine/random";
import type { Refusal } from "../../engine/refusal";
import { STAND_IN_NAME } from "../../engine/transfer/owners";
import { Action } from "../../ui/Action";
import { Field, Fields } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { Card, Page } from "../../ui/Page";
import { roomHref, type Place } from "./address";
import { Room } from "./Room";

interface DoorProps {
  readonly place: Place;
  readonly code: string;
  readonly screenKey: string | undefined;
}

function JoinForm({
  place,
  code,
  onJoined,
}: Omit<DoorProps, "screenKey"> & {
  readonly onJoined: (connection: Connection) => void;
}): ReactElement {
  const [name, setName] = useState(() =>
    profileName() === STAND_IN_NAME ? "" : profileName(),
  );
  const [character, setCharacter] = useState(
    () => pick(freshRandom(), CHARACTERS).id,
  );
  const [key] = useState(freshId);
  const [refusal, setRefusal] = useState<Refusal>();
  const [isJoining, setIsJoining] = useState(false);

  async function join(): Promise<void> {
    if (isJoining) return;
    setIsJoining(true);
    const connection = new Connection(place.server, code, {
      key,
      person: { name, character },
    });
    const refused = await connection.enter();
    setIsJoining(false);
    setRefusal(refused);
    if (refused) return;
    keepTicket(code, connection.ticket);
    onJoined(connection);
  }

  return (
    <Page
      title={`Join room ${code}`}
      lead={
        place.isElsewhere
          ? `Your name and typing go to ${new URL(place.server).host}, for as long as the room is open.`
          : undefined
      }
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void join();
        }}
      >
        <Card>
          <h2>Pick a character</h2>
          <CharacterPicker chosen={character} onChoose={setCharacter} />
          <Fields>
            <Field label="Your name">
              <input
                type="text"
                dir="auto"
                autoFocus
                autoComplete="off"
                maxLength={LONGEST_NAME}
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
            </Field>
            <Action kind="primary" submits>
              Join
            </Action>
            {refusal && refusal !== UNREACHED && (
              <Action href={roomHref(place)}>Another code</Action>
            )}
          </Fields>
          {refusal && <Notice>{refusal.message}</Notice>}
        </Card>
      </form>
    </Page>
  );
}

/** Asks for a name, unless this tab already has a seat. */
export function Door({ place, code, screenKey }: DoorProps): ReactElement {
  const [held] = useState(() => {
    const ticket =
      screenKey === undefined ? ticketFor(code) : { key: screenKey };
    return ticket && new Connection(place.server, code, ticket);
  });
  const [connection, setConnection] = useState(held);
  useEffect(() => void held?.keepEntering(), [held]);
  useEffect(() => () => connection?.end(), [connection]);
  if (connection === undefined)
    return <JoinForm place={place} code={code} onJoined={setConnection} />;
  return <Room connection={connection} place={place} />;
}
