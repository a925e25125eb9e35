import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { goTo, queryOf, useHash } from "../../browser/address";
import { ownServer, readServer } from "../../browser/rooms/servers";
import { readLocal, writeLocal } from "../../browser/storage/local";
import { useLoaded } from "../../browser/useLoaded";
import { Refusal } from "../../engine/refusal";
import { readCode } from "../../engine/rooms/names";
import { Action } from "../../ui/Action";
import { DeadEnd } from "../../ui/DeadEnd";
import { Field, Fields } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { Aside, Card, Page } from "../../ui/Page";
import { roomHref, type Place } from "./address";
import { Door } from "./Door";
import { Entrance } from "./Entrance";

const LAST_SERVER = "room-server";

async function findOwn(): Promise<{ readonly own?: string }> {
  return { own: await ownServer() };
}

function NoServer({ code }: { readonly code: string }): ReactElement {
  const [typed, setTyped] = useState(
    () => readLocal(LAST_SERVER, v.string()) ?? "",
  );
  const [refusal, setRefusal] = useState<Refusal>();
  function use(): void {
    const server = readServer(typed);
    if (server instanceof Refusal) return setRefusal(server);
    writeLocal(LAST_SERVER, server);
    goTo(roomHref({ server, isElsewhere: true }, code));
  }
  return (
    <Page
      title="Live rooms"
      lead="A whole class races, or answers grammar questions, at the same time."
    >
      <Card>
        <h2>Rooms need a server</h2>
        <p>
          None answers at this address. Everything else in Keystride works
          without one, and assignments are links.
        </p>
        <Aside>
          Run <code>keystride --host</code> on a computer in the classroom, and
          have everyone open the address that it prints. Or, if your school has
          a server, give its address.
        </Aside>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            use();
          }}
        >
          <Fields>
            <Field label="Server address">
              <input
                type="text"
                autoCapitalize="none"
                placeholder="wss://typing.example.org"
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
              />
            </Field>
            <Action kind="primary" submits>
              Use this server
            </Action>
          </Fields>
        </form>
        {refusal && <Notice>{refusal.message}</Notice>}
      </Card>
    </Page>
  );
}

export function RoomsScreen({
  id,
}: {
  readonly id: string;
}): ReactElement | undefined {
  const query = queryOf(useHash());
  const found = useLoaded(findOwn);
  if (found === undefined) return undefined;
  const named = query.get("server");
  const server = found.own ?? (named === null ? undefined : readServer(named));
  const code = id === "rooms" || id === "" ? "" : readCode(id);
  const refusal = [code, server].find((one) => one instanceof Refusal);
  if (code instanceof Refusal || server instanceof Refusal)
    return (
      <DeadEnd
        title="This link cannot be opened"
        cause={refusal?.message ?? ""}
      >
        <Action kind="primary" href="#/rooms">
          Go to the rooms
        </Action>
      </DeadEnd>
    );
  if (server === undefined) return <NoServer code={code} />;
  const place: Place = { server, isElsewhere: found.own === undefined };
  const screenKey = query.get("screen") ?? undefined;
  return code === "" ? (
    <Entrance place={place} />
  ) : (
    <Door
      key={`${server} ${code} ${screenKey}`}
      place={place}
      code={code}
      screenKey={screenKey}
    />
  );
}
