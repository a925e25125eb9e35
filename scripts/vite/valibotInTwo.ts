import type { Plugin } from "vite";

/** All that the first script's modules call. If they call another, the later part joins that script. */
const FIRST = [
  "array",
  "fallback",
  "integer",
  "is",
  "isoDate",
  "literal",
  "maxValue",
  "minValue",
  "number",
  "object",
  "optional",
  "parse",
  "picklist",
  "pipe",
  "record",
  "safeParse",
  "startsWith",
  "string",
  "transform",
  "variant",
];

const BOTH_PARTS = "\0valibot";

/**
 * Valibot is one module, so the first script would hold every check that any screen makes. This
 * imports it twice, unchanged, and the bundler keeps of each what is used: about 0.7 KB less, gzipped.
 * The two would not share Valibot's global settings or its class of error, and Keystride uses neither.
 */
export function valibotInTwo(): Plugin {
  return {
    name: "valibot-in-two",
    apply: "build",
    enforce: "pre",
    resolveId: {
      filter: { id: /^valibot$/ },
      handler: () => ({ id: BOTH_PARTS, moduleSideEffects: false }),
    },
    load: {
      filter: { id: /^\0valibot$/ },
      async handler(): Promise<string> {
        const file = (await this.resolve("valibot"))?.id;
        return `export { ${FIRST.join()} } from ${JSON.stringify(`${file}?first`)};
          export * from ${JSON.stringify(file)};`;
      },
    },
  };
}
