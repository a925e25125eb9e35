import compression from "compression";
import serveStatic from "connect-gzip-static";
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import type {
  IncomingMessage,
  RequestListener,
  ServerResponse,
} from "node:http";
import { join } from "node:path";
import { SCHOOL_PAGE, scriptsIn } from "./pageScripts";

const PAGE = /^\/(index\.html)?(?=\?|$)/;
const HOST_NAME = /^([\w.-]+|\[[\da-f:]+\])(:\d+)?/i;

/** Other processes of one server may listen on other ports of its hosts. */
function policyFor(
  hosts: readonly (string | undefined)[],
  scripts: readonly string[],
): string {
  const sockets = hosts
    .flatMap((host) => HOST_NAME.exec(host ?? "")?.[1] ?? [])
    .filter((name) => !name.startsWith("["))
    .flatMap((name) => [`ws://${name}:*`, `wss://${name}:*`]);
  return [
    "default-src 'self'",
    `script-src 'self' ${scripts.join(" ")}`,
    `connect-src 'self' ${[...new Set(sockets)].join(" ")}`,
    "img-src 'self' data:",
    "font-src 'self' data:",
    "media-src blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
  ].join("; ");
}

function answer(
  response: ServerResponse,
  status: number,
  type: string,
  body: string,
): void {
  response
    .writeHead(status, {
      "Content-Type": `${type}; charset=utf-8`,
      "Cache-Control": "no-store",
    })
    .end(body);
}

/** A person is sent on to the app, which says so in their own language. */
function refuseMissing(
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const [path = ""] = (request.url ?? "").split("?");
  // The address is relative, since a proxy may serve Keystride from a folder.
  const home = "../".repeat(Math.max(0, path.split("/").length - 2)) || "./";
  if (path !== "/" && request.headers.accept?.includes("text/html"))
    response.setHeader("Refresh", `0; url=${home}#/not-found`);
  answer(response, 404, "text/plain", "Keystride has no such file.\n");
}

/** Serves the built app and its classes, and says at `/health` that rooms are here. */
export function site(
  folder: string,
  version: string,
  publicAddress: string | undefined,
  classes?: RequestListener,
): RequestListener {
  const compress = compression() as (
    request: IncomingMessage,
    response: ServerResponse,
    next: () => void,
  ) => void;
  const scripts = scriptsIn(
    readFileSync(join(folder, "index.html"), "utf8"),
  ).map((script) => `'sha256-${hash("sha256", script, "base64")}'`);
  const files = serveStatic(folder, {
    // The build names each asset after its content.
    setHeaders: (response, path) =>
      response.setHeader(
        "Cache-Control",
        /[\\/]assets[\\/][^\\/]+$/.test(path)
          ? "public, max-age=31536000, immutable"
          : "no-cache",
      ),
  });
  return (request, response) => {
    response.setHeader(
      "Content-Security-Policy",
      policyFor([request.headers.host, publicAddress], scripts),
    );
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Referrer-Policy", "no-referrer");
    if (request.url === "/health")
      return answer(
        response,
        200,
        "application/json",
        JSON.stringify({ name: "keystride", version, status: "ok" }),
      );
    if (classes) request.url = request.url?.replace(PAGE, `/${SCHOOL_PAGE}`);
    compress(request, response, () => {
      if (classes && request.url?.startsWith("/api/"))
        return classes(request, response);
      files(request, response, () => refuseMissing(request, response));
    });
  };
}
