import { strokeFor, type Layout } from "../layouts/layout";

function fingersFor(layout: Layout, input: string): string {
  const { key, shift, layer } = strokeFor(layout, input) ?? {};
  return JSON.stringify([key?.finger, shift?.finger, layer?.number]);
}

/** Whether a board or a fingering gives an input other fingers than its course was written for. */
export function isMoved(drawn: Layout, input: string): boolean {
  const { origin = drawn, oneHand } = drawn;
  return !oneHand && fingersFor(drawn, input) !== fingersFor(origin, input);
}
