import { setupI18n } from "@lingui/core";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";
import { INTERFACE_LANGUAGES } from "../../src/i18n/languages";
import { readCatalog } from "./catalog";
import { faultIn } from "./faults";
import { isolated } from "./isolate";

const english = await readCatalog("en");

test.for(INTERFACE_LANGUAGES.filter((language) => language !== "en"))(
  "%s has every message, with its placeholders and its plural forms",
  async (language) => {
    const own = await readCatalog(language);
    const faults = [...english].flatMap(([id, entry]) => {
      const translation = own.get(id)?.translation ?? "";
      const fault = faultIn(language, { ...entry, translation });
      return fault ? `“${entry.english}” ${fault}` : [];
    });
    expect(faults).toEqual([]);
  },
);

const KEYS = "{n, plural, one {# key} other {# keys}}";

test.for([
  ["de", "Hello", " ", "is missing"],
  ["de", "Hello {name}", "Hallo {Name}", 'has "{Name}" for "{name}"'],
  ["fr", "Open {name}", "Ouvrir l'{name}'", 'has "" for "{name}"'],
  ["de", "<0>Go</0>", "<0>Los", 'has "<0>" for "</0> <0>"'],
  [
    "de",
    "Hello {name}",
    "Hallo {name",
    expect.stringContaining("cannot be read"),
  ],
  ["pl", KEYS, "{n, plural, one {#} many {#} other {#}}", "lacks the form few"],
  ["de", KEYS, "{n} Tasten", "lacks the form any of {n}"],
  ["ja", KEYS, "{n}キー", undefined],
  [
    "de",
    "{s, select, left {a} other {b}}",
    "{s, select, links {a} other {b}}",
    "lacks the form left",
  ],
] as const)(
  "in %s, “%s” as “%s”",
  ([language, english, translation, fault]) => {
    expect(faultIn(language, { english, translation })).toEqual(fault);
  },
);

test("a right-to-left message isolates its values, inside a plural too", () => {
  const message = isolated(
    compileMessageOrThrow("{n, plural, other {# لـ {name}.}}"),
  );
  const i18n = setupI18n({
    locale: "ar-u-nu-latn",
    messages: { "ar-u-nu-latn": { message } },
  });
  expect(i18n._("message", { n: 3, name: "Ana B." })).toBe(
    "3 لـ \u2068Ana B.\u2069.",
  );
});
