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
  const { serve } = await import("./serve");
  const { address, classAddresses, stop } = await serve(
    options,
    fileURLToPath(new URL("../dist", import.meta.url)),
    version,
  );
  console.log(`Keystride is at ${address}`);
  for (const one of classAddresses) console.log(`For the class: ${one}`);
  if (classAddresses.length === 0)
    console.log(
      "Only this computer can reach it. To let a class in, add --host.",
    );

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
      : `${error.message}\nSee keystride --help.`,
  );
  process.exit(1);
});
