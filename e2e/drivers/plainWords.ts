import type { Page } from "@playwright/test";

/** Names that are the same in any language, and those of languages, which `Intl` gives. */
const NAMES =
  /Keystride|Lyric Steps|Grammar Blitz|Word Garden|Windfall|Harbour Lights|Shadow Dash|Cloud Tower|Ten-key|IME|ANSI|ISO|JIS|ABNT|English \(US\)|BCDF|Chinese|Japanese|Korean|French|Russian|Arabic/g;

/** The plain English on the page, but for what is there to be typed or is a person's own. */
export function plainWords(page: Page, own = /^$/, data = "noscript") {
  return page.evaluate(
    ([names, data]) => {
      const found = [document.title];
      for (const element of document.body.querySelectorAll("*")) {
        if (
          element.closest(
            `[data-testid=text], #announcer, [translate=no], [dir=auto], [lang]:not(html), bdi, code, kbd, noscript, ${data}`,
          )
        )
          continue;
        for (const name of ["aria-label", "title", "placeholder", "alt"])
          found.push(element.getAttribute(name) ?? "");
        for (const node of element.childNodes)
          if (node instanceof Text) found.push(node.data);
      }
      return [...new Set(found)].filter((text) =>
        /[a-z]{3}/i.test(text.replace(new RegExp(names, "g"), "")),
      );
    },
    [`${NAMES.source}|${own.source}`, data] as const,
  );
}
