import type { Banks, Cluster } from "./pattern";

const QUOTED = /“([^”]*)”/g;
const NAMES = ["words", "second", "third"];
const SLOT = /(?<!“)\{(\w+)(?:\.(\w+))?\}/;

interface Parted {
  /** What it says, with a placeholder in each pair of quotation marks. */
  readonly shape: string;
  readonly quoted: Readonly<Record<string, string>>;
}

/** A signal is stored in English. Its shape can be translated, and the words that it quotes must not be. */
export function parted(signal: string): Parted {
  const quoted: Record<string, string> = {};
  const shape = signal.replace(QUOTED, (_, words: string) => {
    const name = NAMES[Object.keys(quoted).length] ?? "";
    quoted[name] = words;
    return `“{${name}}”`;
  });
  return { shape, quoted };
}

function shapesOf(signal: string, banks: Banks): string[] {
  const { shape } = parted(signal);
  const [slot, bank = "", field = ""] = SLOT.exec(shape) ?? [];
  if (slot === undefined) return [shape];
  return (banks[bank] ?? []).flatMap((row) =>
    shapesOf(
      shape.replace(slot, typeof row === "string" ? row : (row[field] ?? "")),
      banks,
    ),
  );
}

/** Every shape that a signal of the cluster can have. */
export function signalShapes({ banks, patterns }: Cluster): string[] {
  const frames = patterns.flatMap((pattern) => pattern.frames);
  return [...new Set(frames.flatMap(({ signal }) => shapesOf(signal, banks)))];
}
