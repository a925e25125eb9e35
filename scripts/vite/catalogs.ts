import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Messages } from "@lingui/core";
import type { Plugin, Rolldown } from "vite";
import { INTERFACE_LANGUAGES } from "../../src/i18n/languages.ts";
import { compileCatalog, fileOf } from "../catalogs/catalog.ts";

const FETCHED = [
  ...INTERFACE_LANGUAGES.filter((tag) => tag !== "en"),
  "pseudo",
];
const ASKED_FOR = /\/assets\/in\.(\w+)\.(?:first|whole)-/;
/** As Lingui's macros leave it, minified or not. */
const MESSAGE_ID = /\bid: ?["`]([\w+/-]{6})["`]/g;

/** A message of one text needs no list round it. */
function asJson(messages: Messages, ids?: ReadonlySet<string>): string {
  const kept = Object.entries(messages)
    .filter(([id]) => ids?.has(id) ?? true)
    .map(([id, message]) => [
      id,
      message.length === 1 && typeof message[0] === "string"
        ? message[0]
        : message,
    ]);
  return JSON.stringify(Object.fromEntries(kept));
}

/** Whether a chunk, or any but the first that it leads to, shows a message. */
function hasWords(
  name: string,
  chunks: Record<string, Rolldown.RenderedChunk>,
): boolean {
  const reached = new Set([name]);
  for (const own of reached) {
    const chunk = chunks[own];
    if (chunk === undefined || chunk.isEntry) continue;
    const modules = Object.entries(chunk.modules);
    if (
      modules.some(
        ([id, { code }]) =>
          id.endsWith("i18n/teaching.ts") || code?.match(MESSAGE_ID),
      )
    )
      return true;
    for (const next of [...chunk.imports, ...chunk.dynamicImports])
      reached.add(next);
  }
  return false;
}

/**
 * Writes two files for each language: the first script's messages, which a first visit waits for,
 * and all of them, which any later code with words waits for. `src/i18n/catalog.ts` fetches them.
 */
export function catalogs(): Plugin {
  const sources = INTERFACE_LANGUAGES.map((tag) => readFileSync(fileOf(tag)));
  const stamp = hash("sha256", Buffer.concat(sources)).slice(0, 8);
  return {
    name: "catalogs",
    config: () => ({ define: { CATALOG_STAMP: JSON.stringify(stamp) } }),
    configureServer({ middlewares }): void {
      middlewares.use((request, response, next) => {
        const language = ASKED_FOR.exec(request.url ?? "")?.[1] ?? "";
        if (!FETCHED.includes(language)) return next();
        compileCatalog(language).then((all) => response.end(asJson(all)), next);
      });
    },
    renderChunk(
      code,
      { isEntry },
      _,
      { chunks },
    ): { code: string; map: null } | undefined {
      if (!isEntry) return undefined;
      const waiting = code.replace(
        /\bimport\("\.\/([^"]+)"\)/g,
        (call, name: string) =>
          hasWords(`assets/${name}`, chunks) ? `withWords(${call})` : call,
      );
      return { code: waiting, map: null };
    },
    async generateBundle(_, bundle): Promise<void> {
      const first = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" && file.isEntry
          ? [...file.code.matchAll(MESSAGE_ID)].map(([, id = ""]) => id)
          : [],
      );
      for (const language of FETCHED) {
        const messages = await compileCatalog(language);
        const parts = { first: new Set(first), whole: undefined };
        for (const [part, ids] of Object.entries(parts))
          this.emitFile({
            type: "asset",
            fileName: `assets/in.${language}.${part}-${stamp}.json`,
            source: asJson(messages, ids),
          });
      }
    },
  };
}
