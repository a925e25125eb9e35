import { t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import { hasSchool } from "../../../platform/school";
import { Action } from "../../../ui/Action";
import { DeadEnd } from "../../../ui/DeadEnd";
import { isStaff } from "../model/people";
import type { Account } from "../storage/account";
import { useAccount } from "./useAccount";

export function NoSchool(): ReactElement {
  return (
    <DeadEnd
      title={t`No classes here`}
      cause={t`This copy of Keystride has no school’s server behind it. Open the address that your school gave you.`}
    />
  );
}

interface GuardProps {
  readonly isForStaff?: boolean;
  readonly children: (account: Account) => ReactNode;
}

/** It only spares someone a screen that cannot work. The server does the checking. */
export function Guard({ isForStaff, children }: GuardProps): ReactNode {
  const own = useAccount();
  if (!hasSchool()) return <NoSchool />;
  if (own && (!isForStaff || isStaff(own.role))) return children(own);
  return isForStaff ? (
    <DeadEnd
      title={t`For teachers`}
      cause={t`To keep classes here, open the link that the server printed, or ask your administrator for one. If you are signed in on another device, pair this one from there.`}
    />
  ) : (
    <DeadEnd title={t`Sign in first`} cause={t`You are not signed in.`}>
      <Action kind="primary" href="#/join">{t`Sign in`}</Action>
    </DeadEnd>
  );
}
