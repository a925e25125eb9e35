import { isNewer, read, type Format } from "../../engine/history/read";
import { reportFailure, storageTrouble } from "./trouble";

/* Small records that are needed before the first paint, or must be written as the page closes. */

const PREFIX = "keystride:";

function stored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

export function readLocal<Value>(
  name: string,
  format: Format<Value>,
): Value | undefined {
  return read(format, stored(name));
}

export function writeLocal(name: string, value: unknown): void {
  if (isNewer(stored(name))) return storageTrouble.set("newer");
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch (error) {
    reportFailure(error);
  }
}

export function removeLocal(name: string): void {
  if (stored(name) !== null) localStorage.removeItem(PREFIX + name);
}

export function localNames(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) =>
      key.startsWith(PREFIX + start),
    );
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
