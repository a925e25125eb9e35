import type { Piece } from "../../../core/content/tests/material";
import type { ProseLanguage } from "../../../core/tests/prose";
import { piecesOfTest, type ListName, type PieceAt } from "../model/pieces";

interface List {
  readonly default: readonly Piece[];
}

/* Seeded links depend on these lists: never edit one. */
const FILES: Readonly<Record<ListName, () => Promise<List>>> = {
  letters: () => import("./prose/letters.json"),
  notices: () => import("./prose/notices.json"),
  reports: () => import("./prose/reports.json"),
  reading: () => import("./prose/reading.json"),
};

function loadList(list: PieceAt["list"]): Promise<List> {
  return list in FILES
    ? FILES[list as ListName]()
    : (import(
        `../../../core/content/languages/${list}/prose.json`
      ) as Promise<List>);
}

/** A seed's text, with enough for a test of that length. A longer test's opens the same way. */
export async function loadProse(
  seed: string,
  seconds: number,
  language?: ProseLanguage,
): Promise<string> {
  const texts = await Promise.all(
    piecesOfTest(seed, seconds, language).map(
      async ({ list, index }) => (await loadList(list)).default[index]?.text,
    ),
  );
  return texts.join("\n");
}
