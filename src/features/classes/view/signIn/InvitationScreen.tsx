import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Action, Actions } from "../../../../ui/Action";
import { Aside, Card, Page } from "../../../../ui/Page";
import { goInAs } from "../../address";
import type { Answer } from "../../model/answers";
import { isStaff } from "../../model/people";
import { ask, BROWSER } from "../../network/ask";
import { signIn } from "../../network/leavers";
import { deadEndOf, Desk, type Clerk } from "../Desk";
import { Entrance } from "./Entrance";
import { NameForm } from "./NameForm";

interface InvitationProps {
  readonly secret: string;
  readonly invitation: Answer<"lookUp">;
  readonly clerk: Clerk;
}

/** It waits for a click, since a mail program that looks the link over must not use it up. */
function Invitation({
  secret,
  invitation: { role, name },
  clerk,
}: InvitationProps): ReactElement {
  const accept = (given?: string): void =>
    clerk.run(() =>
      signIn(
        () => ask("accept", { browser: BROWSER, secret, name: given }),
        goInAs,
      ),
    );
  return (
    <Page
      title={
        name === undefined ? t`Welcome to Keystride` : t`Sign in as ${name}`
      }
      lead={
        name === undefined &&
        (isStaff(role)
          ? t`Your classes will be kept on this server. It needs no email address and no password.`
          : t`This server will keep your work, for all your devices.`)
      }
    >
      <Card>
        {name === undefined ? (
          <NameForm isPrimary onName={accept} />
        ) : (
          <Actions>
            <Action
              kind="primary"
              onClick={() => accept()}
            >{t`Continue`}</Action>
          </Actions>
        )}
        {clerk.notice}
        {role !== "pupil" && (
          <Aside>{t`This link works once, and this browser then stays signed in. So use it on a computer of your own.`}</Aside>
        )}
      </Card>
    </Page>
  );
}

export function InvitationScreen({
  id,
}: {
  readonly id: string;
}): ReactElement {
  const secret = id.slice(0, 64);
  return (
    <Desk
      key={secret}
      load={() => ask("lookUp", { browser: BROWSER, secret })}
      ifRefused={deadEndOf}
    >
      {(invitation, clerk) => (
        <Entrance>
          <Invitation {...{ secret, invitation, clerk }} />
        </Entrance>
      )}
    </Desk>
  );
}
