import { randomBytes, randomInt } from "node:crypto";

const RANGE = 2 ** 32;

/** Nothing that a client sees can predict it. */
export function secretRandom(): number {
  return randomInt(RANGE) / RANGE;
}

export function secretKey(): string {
  return randomBytes(15).toString("base64url");
}
