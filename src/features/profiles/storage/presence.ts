import { fromCallback, type EventObject } from "xstate";
import { DEFAULT_SETTINGS } from "../../../core/history/settings";
import { announce } from "../../../platform/announce";
import {
  checkLock,
  isLocked,
  setUnlocked,
} from "../../../platform/storage/lock";
import { writeNote } from "../../../platform/storage/notes";
import {
  isListed,
  isWrongPerson,
  LAST_USED,
  lastProfile,
  loadProfiles,
  openProfile,
  profileId,
  profiles,
} from "../../../platform/storage/profiles";
import { loadSettings } from "../../../platform/storage/settings";
import { undoable } from "../../../platform/undo";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";

/** These addresses name, or hold, what is the last person's. */
const PERSONAL =
  /^#\/(profiles|texts\/|progress\/|result\?|teach\?|rooms.*screen=)/i;

/** A reload from here on opens as the next person, and the last one's other tabs lock. */
export function handOver(profile: string): void {
  writeNote(LAST_USED, profile);
  setUnlocked(false);
}

/** Any other is kept, so a pupil who has opened a teacher's link can then pick their name. */
export function leavePersonalAddress(): void {
  const { hash } = location;
  history.replaceState(null, "", PERSONAL.test(hash) ? "#/" : hash);
}

/** For a sign-in or a sign-out, which may have been made in another tab. */
export function leaveIfPersonal(): void {
  if (PERSONAL.test(location.hash)) leavePersonalAddress();
}

/** Opens a profile, and drops all that the page held of the last. It takes no time, since a first key waits for it. */
export const arrival = fromCallback<EventObject, string | undefined>(
  ({ input: profile, sendBack }) => {
    openProfile(profile);
    loadSettings(DEFAULT_SETTINGS);
    checkLock();
    ownKeyboard.set(undefined);
    undoable.set(undefined);
    announce("");
    sendBack({ type: "arrived" });
  },
);

function followOtherTabs({ key }: StorageEvent): void {
  loadProfiles();
  loadSettings();
  // Whoever has taken the computer over can reach this tab too.
  if (key?.endsWith(`:${LAST_USED}`) && lastProfile() !== profileId())
    setUnlocked(false);
  checkLock();
}

/** The page is displaced if its profile has been deleted, or should never have been opened. */
export interface PresenceNews {
  readonly type: "locked" | "unlocked" | "displaced";
}

export const presenceNews = fromCallback(({ sendBack }) => {
  function report(): void {
    if (isWrongPerson.get() || !isListed(profileId()))
      sendBack({ type: "displaced" });
    else sendBack({ type: isLocked.get() ? "locked" : "unlocked" });
  }
  const watching = [
    profiles.subscribe(report),
    isLocked.subscribe(report),
    isWrongPerson.subscribe(report),
  ];
  addEventListener("storage", followOtherTabs);
  report();
  return (): void => {
    for (const one of watching) one.unsubscribe();
    removeEventListener("storage", followOtherTabs);
  };
});
