import { read } from "../core/history/read";
import type { Layout } from "../core/layouts/layout";
import { fileNameOf, layoutFileFormat, layoutFrom } from "../core/layouts/xkb";

export async function fetchXkbLayout(id: string): Promise<Layout | undefined> {
  const json: unknown = await fetch(`layouts/${fileNameOf(id)}`, {
    signal: AbortSignal.timeout(10_000),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  const file = read(layoutFileFormat, json);
  return file && layoutFrom(id, file);
}
