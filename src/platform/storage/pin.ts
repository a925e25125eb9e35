import { pbkdf2 } from "@noble/hashes/pbkdf2.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { count, version } from "../../core/history/fields";
import { FORMAT_VERSION } from "../../core/history/version";
import { Refusal } from "../../core/refusal";
import { inWesternDigits } from "../../core/tables/numbers";
import { MINUTE } from "../../core/time";
import { freshId, freshNumber } from "../chance";
import { readLocal, removeLocal, writeLocal } from "./local";
import { setUnlocked } from "./lock";
import { writeNote } from "./notes";
import { ownName, profileId } from "./profiles";

/** Digests, since a teacher's PIN may open other things too. */
const pinFormat = v.object({
  version,
  salt: v.string(),
  pin: v.string(),
  spareKey: v.string(),
});
const triesFormat = v.object({ wrong: count, at: v.number() });

export type NewPinReason = Readonly<
  { code: "pin-length"; least: number; most: number } | { code: "pins-differ" }
>;

export interface WrongPinReason {
  readonly code: "pin-wrong" | "pin-too-many-tries";
}

const DIGITS = { least: 4, most: 12 };
const FREE_TRIES = 5;
const STRETCHING = 10_000;

function bare(typed: string): string {
  return typed.normalize("NFKC").replace(/[\s-]/g, "");
}

/** Any keyboard's digits are the same PIN, with or without spaces and dashes. */
function digitsOf(typed: string): string {
  return inWesternDigits(bare(typed));
}

function digestOf(digits: string, salt: string): string {
  return bytesToHex(pbkdf2(sha256, digits, salt, { c: STRETCHING }));
}

/** Twelve digits, to write down. It opens whatever the PIN does. */
export function freshSpareKey(): string {
  const group = (): string => String(freshNumber() % 10_000).padStart(4, "0");
  return [group(), group(), group()].join("-");
}

export function setPin(
  pin: string,
  again: string,
  spareKey: string,
): Refusal<NewPinReason> | undefined {
  const pattern = new RegExp(`^\\p{Nd}{${DIGITS.least},${DIGITS.most}}$`, "u");
  if (!pattern.test(digitsOf(pin)))
    return new Refusal({ code: "pin-length", ...DIGITS });
  if (digitsOf(pin) !== digitsOf(again))
    return new Refusal({ code: "pins-differ" });
  const salt = freshId();
  setUnlocked(true);
  writeNote(ownName("pin"), {
    version: FORMAT_VERSION,
    salt,
    pin: digestOf(digitsOf(pin), salt),
    spareKey: digestOf(digitsOf(spareKey), salt),
  });
  return undefined;
}

export function removePin(): void {
  writeNote(ownName("pin"), null);
}

export function checkPin(
  typed: string,
  profile: string = profileId(),
): Refusal<WrongPinReason> | undefined {
  const triesName = ownName("pin-tries", profile);
  const { wrong = 0, at = 0 } = readLocal(triesName, triesFormat) ?? {};
  if (wrong >= FREE_TRIES && Math.abs(Date.now() - at) < MINUTE)
    return new Refusal({ code: "pin-too-many-tries" });
  const stored = readLocal(ownName("pin", profile), pinFormat);
  // Earlier releases kept a PIN in the digits that it was typed in.
  const spellings = [...new Set([digitsOf(typed), bare(typed)])];
  if (
    stored &&
    spellings.some((digits) =>
      [stored.pin, stored.spareKey].includes(digestOf(digits, stored.salt)),
    )
  ) {
    removeLocal(triesName);
    return undefined;
  }
  writeLocal(triesName, { wrong: wrong + 1, at: Date.now() });
  return new Refusal({ code: "pin-wrong" });
}
