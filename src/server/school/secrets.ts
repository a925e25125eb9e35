import { createHmac, hash, randomInt } from "node:crypto";
import {
  CODE_LETTERS,
  SECRET_LENGTH,
} from "../../features/classes/model/codes";

const BASE = BigInt(CODE_LETTERS.length);
export const ID_LENGTH = 16;

export function freshSecret(length: number = SECRET_LENGTH): string {
  return Array.from({ length }, () =>
    CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length)),
  ).join("");
}

/** What is stored of a secret. They are too long to search for, so a quick hash will do. */
export function digest(secret: string): string {
  return hash("sha256", secret, "base64url");
}

/** A secret that only the holder of `key` can make from these parts, and can make again. */
export function derived(
  key: string,
  parts: readonly string[],
  length: number = SECRET_LENGTH,
): string {
  const mac = createHmac("sha256", key).update(JSON.stringify(parts));
  const number = BigInt(`0x${mac.digest("hex")}`);
  return Array.from({ length }, (_, place) =>
    CODE_LETTERS.charAt(Number((number / BASE ** BigInt(place)) % BASE)),
  ).join("");
}
