import { ms, type Ms } from "../time";

/** What tests through an input method add up to. It carries its own attempts and time, since other games may be added beside it. */
export interface Written {
  readonly right: number;
  readonly attempts: number;
  readonly active: Ms;
}

interface Counts {
  readonly attempts: number;
  readonly committed?: Omit<Written, "attempts">;
  readonly written?: Written;
}

/** Of one round, or of a sum. */
export function writtenIn({
  attempts,
  committed,
  written,
}: Counts): Written | undefined {
  return committed
    ? { right: committed.right, attempts, active: committed.active }
    : written;
}

export function addWritten(all: readonly Written[]): Written {
  const sum = (count: keyof Written): number =>
    all.reduce((total, written) => total + written[count], 0);
  return {
    right: sum("right"),
    attempts: sum("attempts"),
    active: ms(sum("active")),
  };
}
