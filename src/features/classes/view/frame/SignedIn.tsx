import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { useMemo, type ReactNode } from "react";
import { useRootFlow } from "../../../../platform/actors/useRootFlow";
import { pathOf, useHash } from "../../../../platform/address";
import { Greeting } from "../../../../play/greeting";
import { Notice } from "../../../../ui/Notice";
import { Card, Page } from "../../../../ui/Page";
import { isSignInPath } from "../../address";
import { syncMachine, type SyncActor } from "../../machines/sync";
import type { Account } from "../../storage/account";
import { StartNews } from "../own/StartNews";
import { explainSchool } from "../reasons";
import { syncId, useAccount } from "../useAccount";
import { ClassRules } from "./ClassRules";

interface VisitProps {
  readonly sync: SyncActor;
  readonly children: ReactNode;
}

/** A lost network is too common to need more than the sign in the frame. */
function Trouble({ sync }: Pick<VisitProps, "sync">): ReactNode {
  const trouble = useSelector(sync, ({ context }) => context.trouble);
  const isTurnedDown = useSelector(
    sync,
    ({ context }) => context.turnedDown > 0,
  );
  if (trouble && trouble !== "unreached" && trouble !== "browser")
    return (
      <Notice>
        {explainSchool(trouble)}{" "}
        {t`Carry on: your work is kept on this computer, and will be sent later.`}
      </Notice>
    );
  return (
    isTurnedDown && (
      <Notice>
        {t`Some of your work is only on this computer: it is too large for the server, or your room there is full. Download a backup under Progress, or delete a book and reload.`}
      </Notice>
    )
  );
}

export function Visit({ sync, children }: VisitProps): ReactNode {
  const isHere = useSelector(sync, (now) => now.matches("here"));
  const trouble = useSelector(sync, ({ context }) => context.trouble);
  const path = pathOf(useHash());
  // The next child's card must work, whatever has become of this visit.
  if (isSignInPath(path)) return children;
  if (isHere)
    return (
      <>
        <ClassRules sync={sync} path={path}>
          {children}
        </ClassRules>
        <Trouble sync={sync} />
      </>
    );
  return (
    trouble && (
      <Page title={t`Waiting for the server`}>
        <Card>
          <p role="alert">
            {trouble === "browser"
              ? t`This browser will not store anything, so your work cannot be opened here.`
              : explainSchool(trouble)}
          </p>
          <p>{t`Your work opens as soon as it answers. To type meanwhile, sign out.`}</p>
        </Card>
      </Page>
    )
  );
}

function Visiting({
  own,
  children,
}: {
  readonly own: Account;
  readonly children: ReactNode;
}): ReactNode {
  const sync = useRootFlow(syncMachine, { id: syncId(own), input: own });
  const { name } = own;
  const greeting = useMemo(
    () => ({ title: t`Hello, ${name}`, news: <StartNews /> }),
    [name],
  );
  return (
    sync && (
      <Greeting value={greeting}>
        <Visit sync={sync}>{children}</Visit>
      </Greeting>
    )
  );
}

/** Stands around every screen of someone who is signed in, and shows none until it is sure that they still are. */
export function SignedIn({
  children,
}: {
  readonly children: ReactNode;
}): ReactNode {
  const own = useAccount();
  return (
    own && (
      <Visiting key={own.visit} own={own}>
        {children}
      </Visiting>
    )
  );
}
