import { resolve } from "node:path";
import { transformAsync, type PluginObj } from "@babel/core";
import { getConfig } from "@lingui/conf";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type * as Babel from "@babel/core";
import { normalizePath, type Plugin } from "vite";

/** Swaps each message that the macros left for its compiled form, so the page needs no compiler. */
function compileInPlace({ types }: typeof Babel): PluginObj {
  return {
    visitor: {
      ObjectExpression({ node }): void {
        if (!node.leadingComments?.some(({ value }) => /i18n/.test(value)))
          return;
        for (const field of node.properties)
          if (
            types.isObjectProperty(field) &&
            types.isIdentifier(field.key, { name: "message" }) &&
            types.isStringLiteral(field.value)
          )
            field.value = types.valueToNode(
              compileMessageOrThrow(field.value.value),
            );
      },
    },
  };
}

/** Expands Lingui's macros, and leaves the English in the code that shows it. So a screen fetches only its own messages. */
export function inlineMessages(): Plugin {
  const config = getConfig();
  const ownTrans = normalizePath(
    resolve(import.meta.dirname, "../../src/i18n/Trans.tsx"),
  );
  const linguiConfig = {
    ...config,
    runtimeConfigModule: {
      ...config.runtimeConfigModule,
      Trans: [ownTrans, "Trans"],
    },
  };
  return {
    name: "inline-messages",
    enforce: "pre",
    // The dev server's search for packages reads the source with its macros still in it.
    config: () => ({
      optimizeDeps: { exclude: ["@lingui/core/macro", "@lingui/react/macro"] },
    }),
    transform: {
      filter: { id: /\.tsx?$/, code: /from "@lingui\/\w+\/macro"/ },
      async handler(code, filename) {
        const done = await transformAsync(code, {
          filename,
          babelrc: false,
          configFile: false,
          sourceMaps: true,
          parserOpts: {
            plugins: filename.endsWith("x")
              ? ["typescript", "jsx"]
              : ["typescript"],
          },
          plugins: [
            [
              "@lingui/babel-plugin-lingui-macro",
              { linguiConfig, stripMessageField: false },
            ],
            compileInPlace,
          ],
        });
        return done?.code ? { code: done.code, map: done.map } : undefined;
      },
    },
  };
}
