import { build, type Plugin, type Rolldown } from "vite";

const REACT_MODULE =
  /\/node_modules\/(react(?:-dom)?\/(?:index|client|jsx-runtime)\.js)$/;

async function bundled(input: string): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      write: false,
      rolldownOptions: { input, output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/**
 * Writes the scripts in `src/app/opening` into the page. The line would otherwise stand idle for
 * a round trip while the browser asks for the app's script, and so would the processor.
 */
export function opening(): Plugin {
  return {
    name: "opening",
    apply: "build",
    enforce: "pre",
    load(id): string | undefined {
      const name = REACT_MODULE.exec(id)?.[1];
      return name && `module.exports = reactModules["${name}"];`;
    },
    transformIndexHtml: {
      order: "post",
      handler: async () => [
        {
          tag: "script",
          children: await bundled("src/app/opening/warmUp.ts"),
          // After the style sheet's link, it would wait for that.
          injectTo: "head-prepend",
        },
        {
          tag: "script",
          children: await bundled("src/app/opening/react.ts"),
          injectTo: "body",
        },
      ],
    },
  };
}
