import { parseArgs } from "node:util";

export interface Options {
  readonly host: string;
  readonly port: number;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly mostRooms: number;
  readonly trustsProxy: boolean;
}

export const HELP = `Usage: keystride [options]

Serves Keystride and its live rooms.

  --host [ADDRESS]        Let other computers in. Without it, only this one can connect
  --port NUMBER           The port to listen on (4173)
  --max-rooms NUMBER      The most rooms open at once in this process (200)
  --redis URL             Share rooms with other processes, as in redis://localhost:6379
  --public-address HOST   With --redis: where browsers reach this very process, as in
                          typing.example.org/p1 or 10.0.0.5:4174
  --trust-proxy           Take a client's address from a proxy's X-Forwarded-For
  -h, --help              Show this
  -v, --version           Show the version`;

function wholeNumber(
  flag: string,
  value: string,
  least: number,
  most: number,
): number {
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most)
    return Number(value);
  throw new Error(
    `--${flag} must be a whole number from ${least} to ${most}, not “${value}”.`,
  );
}

/** It throws an error that names what is wrong. */
export function readOptions(
  given: readonly string[],
): Options | "help" | "version" {
  // `parseArgs` has no optional values.
  const args = given.map((arg, index) =>
    arg === "--host" && (given[index + 1] ?? "-").startsWith("-")
      ? "--host=0.0.0.0"
      : arg,
  );
  const { values } = parseArgs({
    args,
    options: {
      host: { type: "string", default: "127.0.0.1" },
      port: { type: "string", default: "4173" },
      "max-rooms": { type: "string", default: "200" },
      redis: { type: "string" },
      "public-address": { type: "string" },
      "trust-proxy": { type: "boolean", default: false },
      // Vite's flag, which scripts may still pass. The port is always strict.
      strictPort: { type: "boolean" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  if (values.help) return "help";
  if (values.version) return "version";
  const { host, redis } = values;
  const port = wholeNumber("port", values.port, 0, 65_535);
  const publicAddress = values["public-address"]?.replace(/^\w+:\/\/|\/$/g, "");
  if (redis !== undefined && !/^rediss?:\/\//.test(redis))
    throw new Error("--redis takes a URL, as in redis://localhost:6379.");
  if (
    redis !== undefined &&
    publicAddress === undefined &&
    (port === 0 || ["0.0.0.0", "::"].includes(host))
  )
    throw new Error(
      "With --redis, give --public-address: browsers must be able to reach each process by itself.",
    );
  return {
    host,
    port,
    redis,
    publicAddress,
    mostRooms: wholeNumber("max-rooms", values["max-rooms"], 1, 10_000),
    trustsProxy: values["trust-proxy"],
  };
}
