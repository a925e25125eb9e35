import { plural, t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { formatDay } from "../../../../i18n/phrases";
import { Action, Actions } from "../../../../ui/Action";
import { Aside, Card } from "../../../../ui/Page";
import { dotted } from "../../../gradebook/view/entryInWords";
import type { Account } from "../../storage/account";
import {
  leaveEarlierWork,
  loadEarlierWork,
  takeAlong,
  type EarlierWork,
} from "../../storage/takeAlong";
import { Desk } from "../Desk";

function inWords({ name, rounds, lastDay, hasTeaching }: EarlierWork): string {
  return dotted([
    name && t`Under the name ${name}`,
    rounds > 0 && plural(rounds, { one: "# round", other: "# rounds" }),
    lastDay && t`last typed on ${{ day: formatDay(lastDay) }}`,
    hasTeaching && t`a teacher’s assignments or gradebook`,
  ]);
}

/** Nothing is taken until they say that it is theirs, and Enter does not say so. */
export function TakeAlong({
  account,
}: {
  readonly account: Account;
}): ReactElement | false {
  return (
    account.cameFrom !== undefined && (
      <Desk load={() => loadEarlierWork(account)}>
        {(work, clerk) =>
          work && (
            <Card>
              <h2>{t`Is this work yours?`}</h2>
              <p>{t`It was done on this computer before you signed in. If it is yours, take it along: it will then follow you, and leave this computer when you do.`}</p>
              <Aside>{inWords(work)}</Aside>
              <Actions>
                <Action
                  onClick={() => leaveEarlierWork(account)}
                >{t`No, leave it here`}</Action>
                <Action
                  onClick={() => clerk.run(() => takeAlong(account))}
                >{t`Yes, it is mine`}</Action>
              </Actions>
            </Card>
          )
        }
      </Desk>
    )
  );
}
