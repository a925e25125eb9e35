import type * as OwnWays from "./ownWays";

/** The first script lists every file that one of its imports needs. Through this, it lists one. */
export default function fetchWays(): Promise<typeof OwnWays> {
  return import("./ownWays");
}
