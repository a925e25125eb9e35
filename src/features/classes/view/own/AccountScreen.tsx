import { t } from "@lingui/core/macro";
import { QrCode } from "lucide-react";
import type { ReactElement } from "react";
import { formatMoment } from "../../../../i18n/phrases";
import { Action, Actions } from "../../../../ui/Action";
import { Check } from "../../../../ui/Field";
import { Aside, Card, Page } from "../../../../ui/Page";
import { Row, Rows } from "../../../../ui/Rows";
import { useKeptFocus } from "../../../../ui/useKeptFocus";
import { linkForOthers } from "../../address";
import type { Device } from "../../model/answers";
import { ask } from "../../network/ask";
import { changeAccount, type Account } from "../../storage/account";
import { deadEndOf, Desk, type Clerk } from "../Desk";
import { Guard } from "../Guard";
import { LinkDialog, type LinkToShow } from "../LinkDialog";

interface DevicesProps {
  readonly account: Account;
  readonly devices: readonly Device[];
  readonly clerk: Clerk<LinkToShow>;
}

async function pair(): Promise<LinkToShow> {
  const { secret, address } = await ask("pair", {});
  return {
    title: t`Pair another device`,
    note: t`Scan this on your other device, or open the link there. It signs in as you, once, within ten minutes.`,
    link: linkForOthers(`#/pair/${secret}`, address),
  };
}

async function claim({ visit }: Account, isOwn: boolean): Promise<undefined> {
  changeAccount(visit, { isOwn });
  await ask("claimDevice", { isOwn }).catch((error: unknown) => {
    changeAccount(visit, { isOwn: !isOwn });
    throw error;
  });
}

function Devices({ account, devices, clerk }: DevicesProps): ReactElement {
  useKeptFocus();
  return (
    <Page title={account.name}>
      {clerk.notice}
      {account.role === "pupil" && (
        <Card>
          <Check
            label={t`This is my own computer: keep me signed in`}
            isOn={account.isOwn}
            onChange={(isOwn) => clerk.run(() => claim(account, isOwn))}
          />
          <Aside>{t`Otherwise you are signed out when the browser closes, or after half an hour unused.`}</Aside>
        </Card>
      )}
      <Card>
        <h2>{t`Your devices`}</h2>
        <Rows>
          {devices.map(({ id, label, usedAt, isThis }) => {
            const name = label || t`A browser`;
            return (
              <Row
                key={id}
                name={name}
                note={
                  isThis
                    ? t`This one`
                    : t`Last used ${{ when: formatMoment(usedAt) }}`
                }
              >
                {!isThis && (
                  <Action
                    onClick={() =>
                      clerk.run(() => ask("dropDevice", { device: id }))
                    }
                  >
                    {t`Sign it out`}
                  </Action>
                )}
              </Row>
            );
          })}
        </Rows>
        <Actions>
          <Action onClick={() => clerk.run(pair)}>
            <QrCode size={18} />
            {t`Pair another device`}
          </Action>
        </Actions>
      </Card>
      {clerk.dialog && (
        <LinkDialog
          {...clerk.dialog}
          onClose={() => {
            clerk.close();
            clerk.refresh();
          }}
        />
      )}
    </Page>
  );
}

export function AccountScreen(): ReactElement {
  return (
    <Guard>
      {(account) => (
        <Desk load={() => ask("devices", {})} ifRefused={deadEndOf}>
          {(devices, clerk: Clerk<LinkToShow>) => (
            <Devices {...{ account, devices, clerk }} />
          )}
        </Desk>
      )}
    </Guard>
  );
}
