import type { IncomingMessage } from "node:http";

/** A proxy adds the address that it saw last. Any before it are the client's own claims. */
export function addressOf(
  { headers, socket }: IncomingMessage,
  trustsProxy: boolean,
): string {
  return (
    (trustsProxy &&
      String(headers["x-forwarded-for"] ?? "")
        .split(",")
        .at(-1)
        ?.trim()) ||
    (socket.remoteAddress ?? "")
  );
}
