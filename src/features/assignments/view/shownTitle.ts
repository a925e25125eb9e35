import { t } from "@lingui/core/macro";
import { UNTITLED } from "../model/brief";

/** A result's title, or a column's. An untitled assignment's is stored in English. */
export function shownTitle(stored: string): string {
  return stored.replace(/ \(\d+\)$/, "") === UNTITLED
    ? t`Typing assignment` + stored.slice(UNTITLED.length)
    : stored;
}
