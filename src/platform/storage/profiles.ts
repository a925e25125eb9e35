import * as v from "valibot";
import { profileNameFormat, type Profile } from "../../core/history/profile";
import { personOf } from "../../core/history/schoolProfile";
import { DEFAULT_PROFILE } from "../../core/history/version";
import { createAtom, type Atom } from "@xstate/store";
import { localNames, readLocal } from "./local";

/** Each name is a record of its own, so a damaged one hides nobody's history. */
export const NAME_OF = "profile:";
export const LAST_USED = "last-profile";
/** Whoever is signed in to the server. While there is one, the browser is theirs alone. */
export const SIGNED_IN = "signed-in";
/** Stands for each signed-in person's profile, until it has been sent and removed. */
export const AT_SCHOOL = "at-school:";

export const NAMELESS = "Someone";

const ALONE: readonly Profile[] = [{ id: DEFAULT_PROFILE, name: "" }];

const signedInFormat = v.object({ id: v.string(), name: v.string() });

/** Those who can be chosen. */
export const profiles: Atom<readonly Profile[]> = createAtom(ALONE);

/** Set on finding that a crash had hidden who was here, so that the page opened as someone else. */
export const isWrongPerson: Atom<boolean> = createAtom(false);

let inUse = DEFAULT_PROFILE;

/** It changes only while no screen is open and no read or write is under way. See `beforeSwitching`. */
export function profileId(): string {
  return inUse;
}

/** Empty for someone who is alone and was never named. */
export function profileName(): string {
  return profiles.get().find(({ id }) => id === inUse)?.name ?? "";
}

export function isListed(profile: string | undefined): boolean {
  return profiles.get().some(({ id }) => id === profile);
}

/** The browser's own people, whether or not someone is signed in. */
export function localProfiles(): readonly Profile[] {
  const named = localNames(NAME_OF).map((record) => ({
    id: record.slice(NAME_OF.length),
    name: readLocal(record, profileNameFormat)?.name ?? NAMELESS,
  }));
  named.sort((a, b) => a.name.localeCompare(b.name));
  return named.length > 0 ? named : ALONE;
}

/** Its records are kept, though it may be out of sight. */
export function isKnownProfile(profile: string): boolean {
  return (
    personOf(profile) !== undefined ||
    localProfiles().some(({ id }) => id === profile)
  );
}

export function loadProfiles(): void {
  const signedIn = readLocal(SIGNED_IN, signedInFormat);
  profiles.set(signedIn ? [signedIn] : localProfiles());
}

/** Who a page that opened now would be for. */
export function lastProfile(): string {
  const last = readLocal(LAST_USED, v.string());
  return (isListed(last) ? last : profiles.get()[0]?.id) ?? inUse;
}

/** With none, or one that has gone, it opens the last that was used. */
export function openProfile(profile?: string): void {
  loadProfiles();
  inUse = profile && isListed(profile) ? profile : lastProfile();
  isWrongPerson.set(false);
}

/** The name of one profile's record in localStorage. */
export function ownName(name: string, profile: string = inUse): string {
  return profile === DEFAULT_PROFILE ? name : `${name}@${profile}`;
}

/** The open profile's records go to a server too. */
export function isSignedIn(): boolean {
  return personOf(inUse) !== undefined;
}
