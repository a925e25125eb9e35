import * as v from "valibot";
import { FORMAT_VERSION } from "./version";

export type Format<Value> = v.GenericSchema<unknown, Value>;

export interface Readings<Value> {
  readonly values: Value[];
  /** How many were written by a later release. They are left untouched. */
  readonly newer: number;
  readonly damaged: number;
}

const fromALaterRelease = v.object({
  version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)),
});

export function isNewer(stored: unknown): boolean {
  return v.is(fromALaterRelease, stored);
}

/** The one way in for stored data. */
export function read<Value>(
  format: Format<Value>,
  stored: unknown,
): Value | undefined {
  const result = v.safeParse(format, stored);
  return result.success ? result.output : undefined;
}

/** One record that cannot be read hides no others. */
export function readAll<Value>(
  format: Format<Value>,
  stored: readonly unknown[],
): Readings<Value> {
  const values = stored.flatMap((record) => read(format, record) ?? []);
  const newer = stored.filter(isNewer).length;
  return { values, newer, damaged: stored.length - values.length - newer };
}
