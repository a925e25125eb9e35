import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Launched {
  readonly address: string;
  readonly pid: number;
  /** All that it has printed. */
  readonly output: () => string;
  /** Gives its exit code. */
  readonly stop: (signal?: NodeJS.Signals) => Promise<unknown>;
}

/** Runs the built `keystride` command, on a free port and a new database unless it is given others. */
export function launchServer(
  args: readonly string[] = [],
  command: string = "build/keystride.js",
  cwd?: string,
): Promise<Launched> {
  const data = mkdtempSync(join(tmpdir(), "keystride-"));
  const child = spawn(
    process.execPath,
    [command, "--port", "0", "--data", data, ...args],
    {
      cwd,
    },
  );
  const exit = once(child, "exit").finally(() =>
    rmSync(data, { recursive: true }),
  );
  let printed = "";
  async function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<unknown> {
    child.kill(signal);
    return (await exit)[0] as unknown;
  }
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (data) => {
        const [, address] = /is at (\S+)/.exec((printed += String(data))) ?? [];
        if (address)
          resolve({
            address,
            pid: child.pid ?? 0,
            output: () => printed,
            stop,
          });
      });
    void exit.then(() => reject(new Error(printed)));
  });
}
