#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { HELP, readOptions } from "./options";

/** In milliseconds. A client that never answers must not keep the process. */
const GOODBYES_WAITED_FOR = 3000;

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (typeof options === "string")
    return console.log(options === "help" ? HELP : version);
  if (options.command !== "serve")
    return console.log(await (await import("./commands")).doChore(options));
  const { serve } = await import("./serve");
  const { address, classAddresses, invitation, stop } = await serve(
    options,
    fileURLToPath(new URL("../dist", import.meta.url)),
    version,
  );
  const lines = [
    `Keystride is at ${address}`,
    ...classAddresses.map((one) => `For the class: ${one}`),
    classAddresses.length === 0 &&
      "Only this computer can reach it. To let a class in, add --host.",
    options.hasClasses &&
      `Classes are kept in ${options.database ? "PostgreSQL" : options.data}`,
    invitation &&
      `To set up your classes, open ${address}#/staff/${invitation}`,
    invitation &&
      classAddresses[0] &&
      `Or, from another computer, ${classAddresses[0]}#/staff/${invitation}`,
  ];
  console.log(lines.filter(Boolean).join("\n"));

  function shutDown(): void {
    setTimeout(() => process.exit(0), GOODBYES_WAITED_FOR);
    void stop().then(() => setTimeout(() => process.exit(0), 100));
  }
  process.once("SIGINT", shutDown).once("SIGTERM", shutDown);
}

main().catch((thrown: unknown) => {
  const error = thrown as NodeJS.ErrnoException;
  console.error(
    error.code === "EADDRINUSE"
      ? "That port is in use. Choose another with --port."
      : `${error.message || error.code}\nSee keystride --help.`,
  );
  process.exit(1);
});
