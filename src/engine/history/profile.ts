import * as v from "valibot";
import { FORMAT_VERSION } from "./version";

/** One of the people who share a computer. Someone who has it alone needs no name. */
export interface Profile {
  readonly id: string;
  readonly name: string;
}

export const LONGEST_NAME = 40;

export const profileNameFormat = v.object({
  version: v.literal(FORMAT_VERSION),
  name: v.string(),
});

export function tidyName(name: string): string {
  return name.normalize().replace(/\s+/g, " ").trim();
}

export function isSameName(one: string, other: string): boolean {
  return tidyName(one).toLowerCase() === tidyName(other).toLowerCase();
}
