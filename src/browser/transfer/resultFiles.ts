import { strFromU8, unzipSync } from "fflate";
import { Refusal } from "../../engine/refusal";

/** Text to look for result links in, and what to call it. */
export interface Pile {
  readonly name: string;
  readonly text: string | Refusal;
}

export const LARGEST_PILE = 100_000_000;
export const TOO_MUCH = new Refusal(
  "This is more than 100 MB. Add it in smaller parts.",
);

/** A workbook is a zip too, and its cells' text is plain inside it. */
function unzipped(bytes: Uint8Array): string | Refusal {
  let size = 0;
  const files = unzipSync(bytes, {
    filter: ({ originalSize }) => (size += originalSize) <= LARGEST_PILE,
  });
  return size > LARGEST_PILE
    ? TOO_MUCH
    : Object.values(files)
        .map((file) => strFromU8(file))
        .join("\n");
}

export async function pileIn(file: File): Promise<Pile> {
  const { name, size } = file;
  if (size > LARGEST_PILE) return { name, text: TOO_MUCH };
  try {
    const text = /\.(xlsx|ods|zip)$/i.test(name)
      ? unzipped(new Uint8Array(await file.arrayBuffer()))
      : await file.text();
    const isText =
      text instanceof Refusal || !text.slice(0, 100).includes("\0");
    return {
      name,
      text: isText
        ? text
        : new Refusal(
            "It is not UTF-8 text. Save it as “CSV UTF-8”, or paste what it holds.",
          ),
    };
  } catch {
    return {
      name,
      text: new Refusal("It could not be read. Download it again."),
    };
  }
}
