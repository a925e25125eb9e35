import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";

/** In bytes of gzipped script. */
export const FIRST_LOAD_BUDGET = 120_000;

const WARM_UP = "warmUp";

/** The page's own scripts, and all that they import before they can run. */
function firstScripts(
  bundle: Rolldown.OutputBundle,
): Set<Rolldown.OutputChunk> {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of needed)
    for (const chunk of chunks)
      if (imports.includes(chunk.fileName)) needed.add(chunk);
  return needed;
}

/** Fails a build whose script before the first key is over the budget. */
export function firstLoadBudget(): Plugin {
  return {
    name: "first-load-budget",
    writeBundle(_, bundle): void {
      const size = [...firstScripts(bundle)].reduce(
        (sum, { code }) => sum + gzipSync(code).length,
        0,
      );
      const report = `The first key needs ${size} bytes of gzipped script, and the budget is ${FIRST_LOAD_BUDGET}.`;
      if (size > FIRST_LOAD_BUDGET) this.error(report);
      this.info(report);
    },
  };
}

/** Brotli at its best is too slow to run at each request, and makes these a seventh smaller than gzip does. */
export function firstLoadInBrotli(): Plugin {
  return {
    name: "first-load-in-brotli",
    writeBundle({ dir = "" }, bundle): void {
      for (const { fileName, code } of firstScripts(bundle))
        writeFileSync(join(dir, `${fileName}.br`), brotliCompressSync(code));
    },
  };
}

/** Vite joins all the scripts that a page names into one, and this one must arrive first. */
export function warmUp(): Plugin {
  return {
    name: "warm-up",
    apply: "build",
    buildStart(): void {
      this.emitFile({ type: "chunk", id: "src/app/warmUp.ts", name: WARM_UP });
    },
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.values(bundle)
        .filter(({ name }) => name === WARM_UP)
        .map(({ fileName }) => ({
          tag: "script",
          attrs: { type: "module", async: true, src: `./${fileName}` },
          injectTo: "body",
        })),
  };
}
