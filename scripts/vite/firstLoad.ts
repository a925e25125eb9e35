import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";
import { SCHOOL_PAGE } from "../../src/server/pageScripts.ts";

/** The page with the scripts in it, the app's script, all that it imports before it can run, and their styles. */
function firstFiles(
  bundle: Rolldown.OutputBundle,
): [name: string, code: string][] {
  const files = Object.values(bundle);
  const chunks = files.filter((file) => file.type === "chunk");
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of needed)
    for (const chunk of chunks)
      if (imports.includes(chunk.fileName)) needed.add(chunk);
  const others = [...needed]
    .flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])])
    .concat("index.html");
  return [
    ...needed,
    ...files.filter(({ fileName }) => others.includes(fileName)),
  ].map((file) => [
    file.fileName,
    file.type === "chunk" ? file.code : String(file.source),
  ]);
}

/** Brotli at its best is too slow to run at each request, and makes these a seventh smaller than gzip does. */
export function firstLoadInBrotli(): Plugin {
  return {
    name: "first-load-in-brotli",
    writeBundle({ dir = "" }, bundle): void {
      for (const [fileName, code] of firstFiles(bundle))
        writeFileSync(join(dir, `${fileName}.br`), brotliCompressSync(code));
      const page = readFileSync(join(dir, "index.html"), "utf8");
      const marked = page.replace("<html", "<html data-school");
      writeFileSync(join(dir, SCHOOL_PAGE), marked);
      writeFileSync(join(dir, `${SCHOOL_PAGE}.br`), brotliCompressSync(marked));
    },
  };
}
