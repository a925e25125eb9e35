import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import { Confirm } from "../../../../ui/Confirm";
import type { SyncActor } from "../../machines/sync";
import type { Account } from "../../storage/account";

interface SignOutProps {
  readonly account: Account;
  readonly sync: SyncActor;
}

export function noWayBack(): string {
  return t`You have no password. To come back you will need another device that is signed in, or a new link from an administrator.`;
}

/** A pupil can always come back by their card, so only others are asked first. */
export function SignOut({ account, sync }: SignOutProps): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  function signOut(): void {
    sync.send({ type: "signOut" });
    location.replace("#/join");
  }
  return (
    <>
      <button
        type="button"
        onClick={
          account.role === "pupil" ? signOut : (): void => setIsAsking(true)
        }
      >
        {t`Sign out`}
      </button>
      {isAsking && (
        <Confirm
          question={t`Sign out of this computer?`}
          yes={t`Sign out`}
          onYes={signOut}
          onClose={() => setIsAsking(false)}
        >
          <p>{noWayBack()}</p>
        </Confirm>
      )}
    </>
  );
}
