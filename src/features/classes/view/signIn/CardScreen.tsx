import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import * as v from "valibot";
import { read } from "../../../../core/history/read";
import { MINUTE } from "../../../../core/time";
import { account } from "../../storage/account";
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

const TRIED_FOR = MINUTE;
const firstTryFormat = v.object({ at: v.number(), visit: v.string() });

/** A tab that is left waiting at a card must not take the browser from whoever comes next. */
async function tryCard(secret: string): Promise<undefined> {
  const now = { at: Date.now(), visit: account()?.visit ?? "" };
  const first = read(firstTryFormat, history.state) ?? now;
  history.replaceState(first, "");
  if (now.visit !== "" && now.visit !== first.visit) location.replace("#/");
  else if (now.at - first.at > TRIED_FOR) location.replace("#/join");
  else return showCard(secret);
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
        load={() => tryCard(id.slice(0, 64))}
        ifRefused={turnedAway}
      >
        {() => undefined}
      </Desk>
    </Entrance>
  );
}
