import { once } from "node:events";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import serveStatic from "serve-static";

const FOLDER = "/apps/typing/";

/** Gives every script and catalog another name, as a release may, and the page a mark. */
async function nextRelease(folder: string) {
  const assets = await readdir("dist/assets");
  const [, stamp = ""] = /\.whole-(\w+)\.json/.exec(assets.join())!;
  const renamed = (text: string) =>
    text
      .replace(/(\w-[\w-]{8})\.js\b/g, "$1-next.js")
      .replaceAll(stamp, `${stamp}-next`);
  await cp("dist", folder, {
    recursive: true,
    filter: (path) => !path.includes("noto-"),
  });
  const scripts = assets
    .filter((name) => name.endsWith(".js") || name.includes(stamp))
    .map((name) => `assets/${name}`);
  for (const name of [...scripts, "sw.js", "index.html"]) {
    const text = await readFile(join(folder, name), "utf8");
    await rm(join(folder, name));
    await writeFile(
      join(folder, renamed(name)),
      renamed(text)
        .replace("<html", "<html data-release='next'")
        .replace(/("?revision"?:")/g, "$1next"),
    );
  }
}

/** A plain file host with the app under a sub-path. Playwright's own offline switch does not reach a service worker. */
export async function fileHost() {
  let files = serveStatic("dist");
  let network: "on" | "off" | "silent" = "on";
  let lost: RegExp | undefined;
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const { url = "" } = request;
    asked.push(url);
    if (network === "silent") return;
    if (network === "off" || lost?.test(url)) return request.socket.destroy();
    request.url = url.startsWith(FOLDER) ? url.slice(FOLDER.length - 1) : "/-";
    files(request, response, () => response.writeHead(404).end());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return {
    address: `http://127.0.0.1:${port}${FOLDER}`,
    asked,
    setNetwork(state: typeof network, lostFiles?: RegExp) {
      [network, lost] = [state, lostFiles];
    },
    async release(folder: string) {
      await nextRelease(folder);
      files = serveStatic(folder);
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
