import { DEEPEST_REQUEST } from "../../features/classes/model/limits";
import { refuse } from "./context";

function isTooDeep(value: unknown, room: number): boolean {
  return (
    typeof value === "object" &&
    value !== null &&
    (room === 0 ||
      Object.values(value).some((part) => isTooDeep(part, room - 1)))
  );
}

export function jsonIn(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuse("unreadable");
  }
  return isTooDeep(value, DEEPEST_REQUEST) ? refuse("too-large") : value;
}

/** Node reads no more than the stated length, and every browser states one. */
export async function readBody(
  request: Request,
  largest: number,
): Promise<unknown> {
  const length = request.headers.get("content-length") ?? refuse("unreadable");
  if (Number(length) > largest) refuse("too-large");
  return jsonIn(await request.text().catch(() => refuse("unreadable")));
}
