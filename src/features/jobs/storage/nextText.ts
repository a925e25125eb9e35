import type { ProseTest } from "../../../core/tests/prose";
import { freshRandom } from "../../../platform/chance";
import { loadLatestRounds } from "../../../platform/storage/history";
import { loadProse } from "../content/prose";
import { freshestSeed, inView, readingsIn } from "../model/freshest";
import type { PlayedLayout } from "../../../play/typing/ownKeyboard";
import { spelledFor } from "../../../core/layouts/spelledFor";
import { loadProseLayout } from "./proseLayout";

export interface TextOrder {
  readonly test: ProseTest;
  /** That of the text which this one replaces. */
  readonly lastSeed: string | undefined;
}

export interface SeededText {
  readonly seed: string;
  readonly text: string;
  readonly layout?: PlayedLayout;
}

/** Months of practice. A text from before that may come again. */
const ROUNDS_RECALLED = 2000;

async function chooseSeed({ test, lastSeed }: TextOrder): Promise<string> {
  const readings = readingsIn(
    await loadLatestRounds(ROUNDS_RECALLED),
    test.language,
  );
  if (lastSeed !== undefined) readings.push(inView(lastSeed));
  return freshestSeed(readings, test.seconds, freshRandom(), test.language);
}

export async function loadNextText(order: TextOrder): Promise<SeededText> {
  const seed = order.test.seed ?? (await chooseSeed(order));
  const { seconds, language } = order.test;
  const [prose, layout] = await Promise.all([
    loadProse(seed, seconds, language),
    loadProseLayout(language),
  ]);
  return { seed, layout, text: spelledFor(layout, prose) };
}
