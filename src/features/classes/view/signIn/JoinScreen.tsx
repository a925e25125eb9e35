import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import { goTo } from "../../../../platform/address";
import { Action } from "../../../../ui/Action";
import { Fields } from "../../../../ui/Field";
import { Form, TextField } from "../../../../ui/Form";
import { Aside, Card, Page } from "../../../../ui/Page";
import { goInAs } from "../../address";
import { CLASS_CODE_LENGTH, plainCode } from "../../model/codes";
import { ask, BROWSER } from "../../network/ask";
import { signIn } from "../../network/leavers";
import { Desk, type Clerk } from "../Desk";
import { showCard, turnedAway } from "./CardScreen";
import { Entrance } from "./Entrance";
import { NameForm } from "./NameForm";
import { Names } from "./Names";
import { WorkWaiting } from "./WorkWaiting";
import styles from "./SignIn.module.css";

function CodeForm({ clerk }: { readonly clerk: Clerk }): ReactElement {
  const [typed, setTyped] = useState("");
  function next(): void {
    const code = plainCode(typed);
    if (code.length > CLASS_CODE_LENGTH) clerk.run(() => showCard(code));
    else if (code) goTo(`#/join/${code}`);
  }
  return (
    <Card>
      <Aside>{t`Hold your card up to the camera app. Or type the code on your card, or the one on the board.`}</Aside>
      <Form onSubmit={next}>
        <Fields>
          <TextField
            label={t({ message: "Code", context: "to join a class" })}
            className={styles.codeField}
            autoFocus
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            maxLength={40}
            value={typed}
            onChange={setTyped}
          />
          <Action kind="primary" submits>{t`Next`}</Action>
        </Fields>
      </Form>
      {clerk.notice}
    </Card>
  );
}

function Lobby(): ReactElement {
  // The form is there even if the server is not.
  const load = (): Promise<boolean> =>
    ask("about", {}).then(
      ({ isOpenToAll }) => isOpenToAll,
      () => false,
    );
  return (
    <Desk load={load}>
      {(isOpenToAll, clerk) => (
        <Page title={t`Sign in`}>
          <WorkWaiting />
          <CodeForm clerk={clerk} />
          {isOpenToAll && (
            <Card>
              <h2>{t`Learning on your own?`}</h2>
              <Aside>{t`Give a name, and this server keeps your work for all your devices.`}</Aside>
              <NameForm
                onName={(name) =>
                  clerk.run(() => signIn(() => ask("enrol", { name }), goInAs))
                }
              />
            </Card>
          )}
          <Aside>{t`Teachers sign in by the link that they were sent, or by pairing from another of their devices.`}</Aside>
        </Page>
      )}
    </Desk>
  );
}

export function JoinScreen({ id }: { readonly id: string }): ReactElement {
  const code = id.slice(0, 64);
  return (
    <Entrance>
      {id === "join" ? (
        <Lobby />
      ) : (
        <Desk
          key={code}
          load={() => ask("listNames", { browser: BROWSER, code })}
          ifRefused={turnedAway}
        >
          {(group, clerk: Clerk<string>) => (
            <Names {...{ code, group, clerk }} />
          )}
        </Desk>
      )}
    </Entrance>
  );
}
