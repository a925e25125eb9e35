import { readFileSync } from "node:fs";

const TICKS_A_SECOND = 100;

export interface Usage {
  /** By a name in `/proc/<pid>/status`. */
  readonly megabytes: (name: "VmRSS" | "VmHWM") => number;
  readonly cpuSeconds: () => number;
}

/** What a process uses, as Linux tells it. */
export function usageOf(pid: number): Usage {
  const read = (file: string): string =>
    readFileSync(`/proc/${pid}/${file}`, "utf8");
  return {
    megabytes: (name) =>
      Number(new RegExp(`${name}:\\s*(\\d+)`).exec(read("status"))?.[1]) / 1024,
    cpuSeconds: () =>
      read("stat")
        .split(" ")
        .slice(13, 15)
        .reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND,
  };
}
