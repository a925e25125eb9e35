import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { useState, type ReactElement } from "react";
import { useIsOnline } from "../../../platform/actors/today";
import { Action } from "../../../ui/Action";
import { Fields } from "../../../ui/Field";
import { Form, TextField } from "../../../ui/Form";
import { Notice } from "../../../ui/Notice";
import { Aside, Card, Page } from "../../../ui/Page";
import type { ServerSearchActor } from "../machines/serverSearch";
import { lastServer } from "../network/servers";
import { explainRoom } from "./reasons";
import { roomsInBrief } from "./words";

interface NoServerProps {
  readonly search: ServerSearchActor;
  readonly code: string;
}

function ServerForm({ search, code }: NoServerProps): ReactElement {
  const [typed, setTyped] = useState(lastServer);
  const reason = useSelector(search, ({ context }) => context.reason);
  return (
    <Card>
      <h2>
        <Trans>Rooms need a server</Trans>
      </h2>
      <p>
        <Trans>
          None answers at this address. Everything else in Keystride works
          without one, and assignments are links.
        </Trans>
      </p>
      <Aside>
        <Trans>
          Run <code>keystride --host</code> on a computer in the classroom, and
          have everyone open the address that it prints. Or, if your school has
          a server, give its address.
        </Trans>
      </Aside>
      <Form onSubmit={() => search.send({ type: "nameServer", typed, code })}>
        <Fields>
          <TextField
            label={t`Server address`}
            autoCapitalize="none"
            dir="ltr"
            placeholder="wss://typing.example.org"
            value={typed}
            onChange={setTyped}
          />
          <Action kind="primary" submits>
            <Trans>Use this server</Trans>
          </Action>
        </Fields>
      </Form>
      {reason && <Notice>{explainRoom(reason)}</Notice>}
    </Card>
  );
}

export function NoServer(props: NoServerProps): ReactElement {
  const isOnline = useIsOnline();

  return (
    <Page title={t`Live rooms`} lead={roomsInBrief()}>
      {isOnline ? (
        <ServerForm {...props} />
      ) : (
        <Card>
          <h2>
            <Trans>You are offline</Trans>
          </h2>
          <p role="alert">
            <Trans>
              A live room needs the network. This page carries on by itself once
              you are connected.
            </Trans>
          </p>
        </Card>
      )}
    </Page>
  );
}
