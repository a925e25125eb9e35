const GAPS = 4;
/** Below this many words a minute, a graph starts from 0, or chance would look like change. */
const FAST = 40;

/** Five marks that end at 100%. */
export function shareTicks(values: readonly number[]): number[] {
  const shortfall = 1 - Math.min(0.99, ...values);
  const step =
    [0.01, 0.02, 0.05, 0.1, 0.2].find((one) => shortfall <= GAPS * one) ?? 0.25;
  return [4, 3, 2, 1, 0].map(
    (steps) => Math.round(100 - steps * step * 100) / 100,
  );
}

/** Five marks around a fast typist's speeds, whose gains would be flat on a graph from 0. Undefined for anyone else. */
export function speedTicks(values: readonly number[]): number[] | undefined {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const startFor = (step: number): number => step * Math.floor(least / step);
  const step = [5, 10, 20].find((one) => most <= startFor(one) + GAPS * one);
  if (values.length === 0 || least < FAST || step === undefined)
    return undefined;
  return [0, 1, 2, 3, 4].map((steps) => startFor(step) + steps * step);
}
