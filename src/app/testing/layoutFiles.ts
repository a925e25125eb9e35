import { readFileSync } from "node:fs";
import { vi } from "vitest";

/** Answers the page's requests for layouts from `public`, and gives the list of those that were asked for. */
export function serveLayoutFiles(): string[] {
  const asked: string[] = [];
  vi.stubGlobal("fetch", async (path: string) => {
    asked.push(path);
    return new Response(readFileSync(`public/${path}`, "utf8"));
  });
  return asked;
}
