import { hashOf } from "../../core/hash";
import { isOnlyHere } from "../../core/links/reach";
import { appAddress } from "../../platform/address";
import { isStaff, type Role } from "./model/people";

export const CLASSES_HREF = "#/teach/classes";

export function classHref(
  id: string,
  query: Readonly<Record<string, string>> = {},
): string {
  const asked = new URLSearchParams(query).toString();
  return `${CLASSES_HREF}/${id}${asked && `?${asked}`}`;
}

/** By its assignment, so that it stays the same when the work is set again. An address is read in lower case. */
export function workHref(assignment: string): string {
  return `#/work/${hashOf(assignment).toString(36)}`;
}

/** A teacher may be at `localhost`, which is of no use on a card. */
export function linkForOthers(
  href: string,
  served: string | undefined,
): string {
  return ((isOnlyHere(appAddress()) && served) || appAddress()) + href;
}

/** It replaces the address, so that Back does not lead to a secret. */
export function goInAs({ role }: { readonly role: Role }): void {
  location.replace(isStaff(role) ? CLASSES_HREF : "#/");
}

export function isSignInPath(path: string): boolean {
  return /^\/(join|card|staff|pair)(\/|$)/.test(path);
}
