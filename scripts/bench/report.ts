/** Prints a figure beside its target. A miss fails the run. */
export function report(figure: string, value: number, most: number): void {
  const isMet = value <= most;
  if (!isMet) process.exitCode = 1;
  const shown = Number.isInteger(value) ? String(value) : value.toFixed(2);
  console.log(
    `${figure.padEnd(62)}${shown.padStart(7)}  at most ${String(most).padEnd(4)} ${isMet ? "met" : "MISSED"}`,
  );
}
