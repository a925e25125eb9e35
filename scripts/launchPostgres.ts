import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Postgres {
  readonly url: string;
  readonly start: () => void;
  readonly crash: () => void;
  readonly remove: () => void;
}

const NOBODY = 65_534;

/** A new cluster in a temporary folder. */
export function launchPostgres(port: number): Postgres {
  const folder = mkdtempSync(join(tmpdir(), "keystride-"));
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const programs = execFileSync("pg_config", ["--bindir"], {
    encoding: "utf8",
  }).trim();
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(join(programs, program), ["--pgdata", folder, ...args], {
      ...user,
      cwd: folder,
      stdio: "ignore",
    });
  const start = (): void =>
    run("pg_ctl", "start", "--options", `-p ${port} -k ${folder}`);
  const crash = (): void => run("pg_ctl", "stop", "--mode", "immediate");
  run(
    "initdb",
    "--username",
    "keystride",
    "--auth",
    "trust",
    "--encoding",
    "UTF8",
    "--no-sync",
  );
  start();
  return {
    url: `postgres://keystride@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove(): void {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}
