import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { CloudCheck, CloudOff, CloudUpload, UserRound } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useOwner } from "../../../../platform/actors/owner";
import { useRootFlow } from "../../../../platform/actors/useRootFlow";
import type { SavingActor } from "../../../../platform/storage/saving";
import { leaversMachine } from "../../machines/leavers";
import { syncStateOf, type SyncActor } from "../../machines/sync";
import { leaversId, useAccount, useSync } from "../useAccount";
import styles from "./Frame.module.css";
import { SignOut } from "./SignOut";

const ICONS = {
  saved: CloudCheck,
  sending: CloudUpload,
  offline: CloudOff,
} as const;

export function SyncSign({ sync }: { readonly sync: SyncActor }): ReactElement {
  const saving = useOwner().system.get("saving") as SavingActor;
  const isStoring = useSelector(
    saving,
    (now) => !now.matches({ outbox: "idle" }),
  );
  const sent = useSelector(sync, syncStateOf);
  const state = sent === "saved" && isStoring ? "sending" : sent;
  const Icon = ICONS[state];
  const words = {
    saved: t`All your work is on the school’s server`,
    sending: t`Sending your work`,
    offline: t`Your work is kept here until the server can take it`,
  }[state];
  return (
    <span
      className={styles.sync}
      data-testid="sync"
      data-state={state}
      role="img"
      aria-label={words}
      title={words}
    >
      <Icon size={20} />
    </span>
  );
}

/** Who is signed in. With nobody, it shows its children. */
export function SchoolMenu({
  children,
}: {
  readonly children: ReactNode;
}): ReactNode {
  const [own, sync] = [useAccount(), useSync()];
  useRootFlow(leaversMachine, { id: leaversId() });
  if (!own || !sync) return !own && children;
  const { name } = own;
  return (
    <div className={styles.menu}>
      <a href="#/account" aria-label={t`${name}: your devices`}>
        <UserRound size={18} />
        <bdi>{name}</bdi>
      </a>
      <SyncSign sync={sync} />
      <SignOut account={own} sync={sync} />
    </div>
  );
}
