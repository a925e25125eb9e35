import { setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";
import { disguised } from "./disguise";

function inPseudo(message: string, values = {}) {
  const messages = { id: disguised(compileMessage(message)) };
  return setupI18n({ locale: "en", messages: { en: messages } })._(
    "id",
    values,
  );
}

test("a message is accented, and about a third longer", () => {
  const english = "Take the lessons in order, or open any one you like.";
  const pseudo = inPseudo(english);
  expect(pseudo).not.toMatch(/[a-z]/i);
  expect(pseudo.length / english.length).toBeGreaterThanOrEqual(4 / 3);
  expect(pseudo.length / english.length).toBeLessThan(1.45);
});

test("values, tags and plurals still work", () => {
  const message =
    "<0>{name}</0> has {count, plural, one {# cat} other {# cats}}";
  expect(inPseudo(message, { name: "Ana", count: 1 })).toMatch(
    /^<0>Ana<\/0> ĥáš+ 1 çáť+$/,
  );
  expect(inPseudo(message, { name: "Ana", count: 2 })).toMatch(/ 2 çáťš+$/);
});
