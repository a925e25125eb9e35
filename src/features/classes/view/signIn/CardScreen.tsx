import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Action } from "../../../../ui/Action";
import { DeadEnd } from "../../../../ui/DeadEnd";
import { goInAs } from "../../address";
import type { SchoolReason } from "../../model/reasons";
import { ask, BROWSER } from "../../network/ask";
import { signIn } from "../../network/leavers";
import { Desk } from "../Desk";
import { explainSchool } from "../reasons";
import { Entrance } from "./Entrance";

export function showCard(secret: string): Promise<undefined> {
  return signIn(() => ask("showCard", { browser: BROWSER, secret }), goInAs);
}

export function turnedAway(reason: SchoolReason): ReactElement {
  return (
    <DeadEnd title={t`Not in yet`} cause={explainSchool(reason)}>
      <Action kind="primary" href="#/join">{t`Type a code`}</Action>
    </DeadEnd>
  );
}

export function CardScreen({ id }: { readonly id: string }): ReactElement {
  return (
    <Entrance>
      <Desk
        key={id}
        load={() => showCard(id.slice(0, 64))}
        ifRefused={turnedAway}
      >
        {() => undefined}
      </Desk>
    </Entrance>
  );
}
