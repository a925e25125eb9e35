// @vitest-environment jsdom
import { expect, onTestFinished, test } from "vitest";
import { showLanguage } from "../i18n/language";
import { acceptLocalNumbers } from "./numberFields";

/** What reaches a number field, when it comes in these pieces. */
function entered(language: string, max: number, pieces: string[]): string {
  showLanguage(language, {});
  onTestFinished(acceptLocalNumbers());
  const field = document.body.appendChild(document.createElement("input"));
  Object.assign(field, { type: "number", max });
  let text = "";
  Object.assign(document, {
    execCommand: (_: string, __: boolean, meant: string) => (text += meant),
  });
  for (const data of pieces) {
    const init = { data, bubbles: true, cancelable: true };
    if (field.dispatchEvent(new InputEvent("beforeinput", init))) text += data;
  }
  return text;
}

test.for([
  ["de", 5000, "1.000", "1000"],
  ["fr", 5000, "1 000", "1000"],
  ["fr", 5000, "1\u202f000", "1000"],
  ["de", 5000, "1’000", "1000"],
  ["en", 5000, "1,000", "1000"],
  ["ar", 5000, "١٬٠٠٠", "1000"],
  ["de", 5000, "7,5", "7.5"],
  ["fr", 5000, "1 000,5", "1000.5"],
  ["en", 5000, "7.5", "7.5"],
  ["de", 100, "7.5", "7.5"],
  ["en", 100, "7,5", "7.5"],
] as const)(
  "in %s, a field that goes up to %i reads %s as %s, typed or pasted",
  ([language, max, written, meant]) => {
    expect(entered(language, max, Array.from(written))).toBe(meant);
    expect(entered(language, max, [written])).toBe(meant);
  },
);
