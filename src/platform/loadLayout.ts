import type { Layout } from "../core/layouts/layout";
import { misread } from "../core/links/values";
import { Refusal } from "../core/refusal";
import { layoutNames } from "../core/content/layouts/layoutNames";
import { PUBLISHED } from "../core/content/layouts/published";
import { us } from "../core/content/layouts/us";
import { inLanguage, partsOfId } from "../core/layouts/inLanguage";
import { hasScriptOf, USUAL_LAYOUTS } from "../core/layouts/typedLanguages";
import { readLanguage } from "../core/links/languageLink";
import { fetchXkbLayout } from "./fetchXkbLayout";

const loaded = new Map<string, Layout>([[us.id, us]]);

async function loadNamed(asked: string): Promise<Layout | Refusal> {
  const wanted = asked.replace(/\s/g, "").toLowerCase();
  if (wanted.startsWith("own-"))
    return (await import("./loadOwnLayout")).loadOwnLayout(wanted);
  const id = Object.keys(layoutNames).find(
    (known) => known.toLowerCase() === wanted,
  );
  if (id === undefined) return misread("layout", asked, { kind: "layout" });
  const known = loaded.get(id);
  if (known !== undefined) return known;
  if (id in PUBLISHED)
    return (
      await import("../core/content/layouts/publishedLayout")
    ).publishedLayout(id);

  const layout = await fetchXkbLayout(id);
  if (layout === undefined)
    return new Refusal({ code: "layout-unfetched", layout: id });
  loaded.set(id, layout);
  return layout;
}

/**
 * By its id, in any letter case and with or without spaces, or by its `idInLanguage`.
 * One that lacks the language's script gives way to that language's usual layout.
 */
export async function loadLayout(asked: string): Promise<Layout | Refusal> {
  const [id, written] = partsOfId(asked);
  const named = await loadNamed(id);
  if (named instanceof Refusal || written === "") return named;
  const language = readLanguage(written);
  if (language instanceof Refusal) return language;
  const layout = hasScriptOf(named, language)
    ? named
    : await loadNamed(USUAL_LAYOUTS[language] ?? us.id);
  return layout instanceof Refusal ? layout : inLanguage(layout, language);
}
