import type { Locator, Page } from "@playwright/test";
import type { Messages } from "@lingui/core";
import { compileCatalog } from "../../scripts/catalogs/catalog";

type Message = Messages[string];
type Words = string | RegExp;
/** What the page says for some English, or for a part of an English message. A person's own words stay as they are. */
export type Translate = (english: Words, exact?: boolean) => Words;

const ISOLATES = /[\u2066-\u2069]/g;
const COUNT = "\\d[\\d.,]*";

function literal(text: string): string {
  return text
    .replace(/<\/?\d+\/?>/g, "")
    .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
    .replace(/\s+/g, "\\s+")
    .replace(ISOLATES, "$&?");
}

function patternOf(message: Message, slot: (name: string) => string): string {
  if (typeof message === "string") return literal(message);
  return message
    .map((part) => {
      if (typeof part === "string")
        return part.split("#").map(literal).join(COUNT);
      const [name, , forms] = part;
      if (typeof forms !== "object") return slot(name);
      const each = Object.values(forms)
        .filter((form) => typeof form === "object" || typeof form === "string")
        .map((form) => patternOf(form as Message, slot));
      return `(?:${each.join("|")})`;
    })
    .join("");
}

async function makeTranslator(language: string): Promise<Translate> {
  const translations = await compileCatalog(language);
  const messages = Object.entries(await compileCatalog("en")).map(
    ([id, english]) => {
      const slots: string[] = [];
      const source = patternOf(english, (name) => (slots.push(name), "(.+)"));
      const translation = translations[id] ?? english;
      return { source, slots, whole: new RegExp(`^${source}$`), translation };
    },
  );
  const worded = messages.filter(({ source }) => /[a-z]{2}/i.test(source));
  return (english, exact = false) => {
    if (typeof english !== "string") return english;
    const wholes = worded.flatMap(({ whole, slots, translation }) => {
      const values = whole.exec(english)?.slice(1);
      if (!values) return [];
      const slot = (name: string) => {
        const value = values[slots.indexOf(name)];
        return value === undefined ? ".*" : literal(value);
      };
      return [{ slots, pattern: patternOf(translation, slot) }];
    });
    const same = wholes.filter(({ slots }) => slots.length === 0);
    const patterns = (same.length > 0 ? same : wholes).map(
      ({ pattern }) => pattern,
    );
    const part = literal(english.replace(/[\d%]/g, "").trim());
    if (!exact && same.length === 0)
      for (const { source, translation } of worded)
        if (source.includes(part))
          patterns.push(patternOf(translation, () => ".*"));
    if (patterns.length === 0) return english;
    const any = patterns.join("|");
    return new RegExp(exact ? `^(?:${any})$` : any);
  };
}

const translators = new Map<string, Promise<Translate>>();

export function translatorFor(language: string): Promise<Translate> {
  const translator = translators.get(language) ?? makeTranslator(language);
  translators.set(language, translator);
  return translator;
}

/** Has a page find things by their English names, so that what drives it in English drives it in any language. */
export function translated<Finder extends Page | Locator>(
  finder: Finder,
  translate: Translate,
): Finder {
  const byRole = finder.getByRole.bind(finder);
  const byWords =
    (find: Page["getByText"]): Page["getByText"] =>
    (words, options) =>
      find(translate(words, options?.exact), options);
  const getByRole: Page["getByRole"] = (role, options = {}) => {
    const name = options.name && translate(options.name, options.exact);
    return translated(byRole(role, { ...options, name }), translate);
  };
  return Object.assign(finder, {
    getByRole,
    getByLabel: byWords(finder.getByLabel.bind(finder)),
    getByText: byWords(finder.getByText.bind(finder)),
  });
}
