import { createHash } from "node:crypto";
import { relative } from "node:path";
import { normalizePath, type Plugin, type Rolldown } from "vite";

/** The offline copy knows a language's files by their names. */
const IN_A_LANGUAGE = /\/content\/languages\/([a-z]{2})\//;

/** Few visits need these, so their parts are fetched as they are found, and not listed ahead. */
const SELDOM = /\/(Certificate|Refused|LinkRefused|OtherLink|TagsInForce)-/;

function className(name: string, file: string): string {
  const place = normalizePath(relative(import.meta.dirname, file));
  const mark = createHash("sha256").update(place).digest("hex").slice(0, 6);
  return `${name}_${mark}`;
}

/**
 * The first script lists its classes, and every file that it may fetch later. Names that pack
 * better take about 0.8 KB from it, gzipped.
 */
export function shortNames(): Plugin {
  let askedFor = new Set<string>();

  /** A chunk that is only shared would be named after any one of its modules, which says little. */
  function chunkName({ moduleIds }: Rolldown.PreRenderedChunk): string {
    const languages = new Set(
      moduleIds.map((id) => IN_A_LANGUAGE.exec(id)?.[1]),
    );
    const [language] = languages;
    if (language && languages.size === 1)
      return `assets/in.${language}.[name]-[hash].js`;
    const isAskedFor = moduleIds.some((id) => askedFor.has(id));
    return `assets/${isAskedFor ? "[name]" : "c"}-[hash].js`;
  }

  return {
    name: "short-names",
    apply: "build",
    config: () => ({
      css: { modules: { generateScopedName: className } },
      build: {
        modulePreload: {
          resolveDependencies: (file, parts) =>
            SELDOM.test(file) ? [] : parts,
        },
        rolldownOptions: {
          output: { hashCharacters: "hex", chunkFileNames: chunkName },
        },
      },
    }),
    buildEnd(): void {
      askedFor = new Set(
        [...this.getModuleIds()].flatMap(
          (id) => this.getModuleInfo(id)?.dynamicallyImportedIds ?? [],
        ),
      );
    },
  };
}
