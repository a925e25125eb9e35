import envPaths from "env-paths";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Whereabouts } from "./school/database/open";

export interface Options extends Whereabouts {
  readonly command: "serve";
  readonly hasClasses: boolean;
  readonly isOpenToAll: boolean;
  readonly host: string;
  readonly port: number;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly mostRooms: number;
  readonly trustsProxy: boolean;
}

export interface Chore extends Whereabouts {
  readonly command: "invite" | "backup" | "restore";
  readonly role: "admin" | "teacher" | "learner";
  readonly file: string;
  readonly replaces: boolean;
}

/** `npm start` runs in the checkout, and npm says where it was itself run. */
const pathOf = (given: string): string =>
  resolve(process.env.INIT_CWD ?? "", given);

const USUAL_DATA = envPaths("keystride", { suffix: "" }).data;

export const HELP = `Usage: keystride [options]              Serve Keystride, its live rooms and its classes
       keystride invite [--admin | --learner]   Print a link that lets one teacher, or that person, in
       keystride backup FILE                    Copy the school into a new file
       keystride restore FILE [--replace]       Put a backup into the database

Each of them takes:

  --data FOLDER           Where the SQLite file is (${USUAL_DATA})
  --database URL          Use PostgreSQL instead, as in postgres://keystride@localhost/keystride

To serve:

  --host [ADDRESS]        Let other computers in. Without it, only this one can connect
  --port NUMBER           The port to listen on (4173)
  --max-rooms NUMBER      The most rooms open at once in this process (200)
  --redis URL             Share rooms and live views with other processes, as in redis://localhost:6379
  --public-address HOST   With --redis: where browsers reach this very process, as in
                          typing.example.org/p1 or 10.0.0.5:4174
  --trust-proxy           Take a client's address from a proxy's X-Forwarded-For
  --open                  Let anyone sign up as a learner, with no invitation
  --no-classes            Keep no database, and offer no sign-in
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

function choreOf(
  [command, file, ...extra]: readonly string[],
  flags: Partial<Record<"admin" | "learner" | "replace", boolean>>,
  whereabouts: Whereabouts,
): Chore {
  if (command !== "invite" && command !== "backup" && command !== "restore")
    throw new Error(`There is no command “${command}”.`);
  if (extra.length > 0 || (file === undefined) !== (command === "invite"))
    throw new Error(
      `keystride ${command} takes ${command === "invite" ? "no file" : "one file"}.`,
    );
  return {
    ...whereabouts,
    command,
    role: flags.admin ? "admin" : flags.learner ? "learner" : "teacher",
    file: pathOf(file ?? ""),
    replaces: flags.replace ?? false,
  };
}

/** It throws an error that names what is wrong. */
export function readOptions(
  given: readonly string[],
): Options | Chore | "help" | "version" {
  // `parseArgs` has no optional values.
  const args = given.map((arg, index) =>
    arg === "--host" && (given[index + 1] ?? "-").startsWith("-")
      ? "--host=0.0.0.0"
      : arg,
  );
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      host: { type: "string", default: "127.0.0.1" },
      port: { type: "string", default: "4173" },
      "max-rooms": { type: "string", default: "200" },
      redis: { type: "string" },
      "public-address": { type: "string" },
      "trust-proxy": { type: "boolean", default: false },
      data: { type: "string", default: USUAL_DATA },
      database: { type: "string" },
      open: { type: "boolean", default: false },
      "no-classes": { type: "boolean", default: false },
      admin: { type: "boolean" },
      learner: { type: "boolean" },
      replace: { type: "boolean" },
      // Vite's flag, which scripts may still pass. The port is always strict.
      strictPort: { type: "boolean" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  if (values.help) return "help";
  if (values.version) return "version";
  const { host, redis, database } = values;
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database))
    throw new Error(
      "--database takes a URL, as in postgres://keystride@localhost/keystride.",
    );
  const whereabouts = { data: pathOf(values.data), database };
  if (positionals.length > 0) return choreOf(positionals, values, whereabouts);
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
    ...whereabouts,
    command: "serve",
    hasClasses: !values["no-classes"],
    isOpenToAll: values.open,
    host,
    port,
    redis,
    publicAddress,
    mostRooms: wholeNumber("max-rooms", values["max-rooms"], 1, 10_000),
    trustsProxy: values["trust-proxy"],
  };
}
