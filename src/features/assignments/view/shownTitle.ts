import { t } from "@lingui/core/macro";
import { UNTITLED } from "../model/brief";

const NUMBERED_OR_NOT = new RegExp(`^${UNTITLED}(?=( \\(\\d+\\))?$)`);

/** A result's title, or a column's. An untitled assignment's is stored in English. */
export function shownTitle(stored: string): string {
  return stored.replace(NUMBERED_OR_NOT, t`Typing assignment`);
}
