import * as v from "valibot";
import { readLocal, writeLocal } from "./local";

/** It is a fact about this computer's keyboard, so it is neither backed up nor synced. */
const NAME = "firmware-layout";

/** Such a keyboard reports its keys' new meanings as their places, so going by place would move them twice. */
export function isInFirmware(layout: string): boolean {
  return readLocal(NAME, v.string()) === layout;
}

export function setInFirmware(layout: string, isIn: boolean): void {
  writeLocal(NAME, isIn ? layout : "");
}
