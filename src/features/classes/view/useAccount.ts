import { useSelector } from "@xstate/react";
import { useAtom } from "@xstate/store-react";
import type { AnyActorRef } from "xstate";
import { useOwner } from "../../../platform/actors/owner";
import { childOf, type StageActor } from "../../../platform/actors/stage";
import { profileId, profiles } from "../../../platform/storage/profiles";
import type { LeaversActor } from "../machines/leavers";
import type { SyncActor } from "../machines/sync";
import type { Timetable } from "../model/answers";
import { account, type Account } from "../storage/account";

/** Undefined unless the open profile is that of someone who is signed in. */
export function useAccount(): Account | undefined {
  useAtom(profiles);
  const own = account();
  return own?.id === profileId() ? own : undefined;
}

export function syncId({ visit }: Account): string {
  return `sync:${visit}`;
}

export function leaversId(): string {
  return `leavers:${profileId()}`;
}

function useRootActor(id: string | undefined): AnyActorRef | undefined {
  const stage = useOwner().system.get("stage") as StageActor;
  return useSelector(stage, () => childOf(stage, id ?? ""));
}

export function useSync(): SyncActor | undefined {
  const own = useAccount();
  return useRootActor(own && syncId(own)) as SyncActor | undefined;
}

export function useLeavers(): LeaversActor | undefined {
  return useRootActor(leaversId()) as LeaversActor | undefined;
}

export function useTimetable(): Timetable | undefined {
  return useSelector(useSync(), (now) => now?.context.timetable);
}
