import { fromCallback, type EventObject } from "xstate";
import { pathOf } from "../../../platform/address";
import { writeNote } from "../../../platform/storage/notes";
import { AT_SCHOOL } from "../../../platform/storage/profiles";
import { isSignInPath } from "../address";
import { account } from "./account";

function leave(profile: string): void {
  const next = account();
  if (next?.id === profile) return;
  // Another tab may have seen them off already, and this one's last round is still to be stored.
  writeNote(AT_SCHOOL + profile, true);
  // Left on their lesson, a child would type on as nobody.
  if (next === undefined && !isSignInPath(pathOf(location.hash)))
    location.replace("#/join");
}

/** Runs for as long as someone's screens are shown in this tab. */
export const wayOut = fromCallback<EventObject, string>(
  ({ input: profile }) =>
    (): void =>
      queueMicrotask(() => leave(profile)),
);
