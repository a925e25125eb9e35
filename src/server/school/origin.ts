import type { IncomingMessage } from "node:http";

/** A browser names the page that asks, and no page can change that. Other programs hold no one's cookies. */
export function isFromElsewhere({ headers }: IncomingMessage): boolean {
  const { origin, host = "" } = headers;
  const site = headers["sec-fetch-site"];
  // A proxy may leave the port out of `Host`, and a browser says `same-origin` only over HTTPS.
  if (site === "same-origin" || origin?.replace(/^https?:\/\//, "") === host)
    return false;
  return origin !== undefined || site !== undefined;
}

/** The server itself speaks only plain HTTP, so HTTPS is known from the page or the proxy. */
export function isOverHttps({ headers }: IncomingMessage): boolean {
  return (
    headers["x-forwarded-proto"] === "https" ||
    headers.origin?.startsWith("https:") === true
  );
}
