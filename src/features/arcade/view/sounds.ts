import type { Sound, Tone } from "../../../platform/sound";
import type { Run } from "../model/run";

/** A pentatonic scale, which a streak climbs. */
const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319];
const KEYS_A_NOTE = 3;

export function soundOf(run: Run, before: Run): Sound | readonly Tone[] {
  if (run.errors > before.errors) return "wrong";
  if (run.done === before.done) return "right";
  const note = Math.min(SCALE.length - 1, Math.floor(run.streak / KEYS_A_NOTE));
  return [{ hertz: SCALE[note] ?? 0, seconds: 0.16, wave: "sine" }];
}
