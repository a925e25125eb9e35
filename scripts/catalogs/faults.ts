import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Entry } from "./catalog.ts";
import { formsOf, type Token } from "./tokens.ts";

function everyToken(message: readonly Token[]): Token[] {
  return message.flatMap((token) => [
    token,
    ...formsOf(token).flatMap(([, own]) => everyToken(own)),
  ]);
}

function slotsIn(tokens: readonly Token[]): string {
  const slots = tokens.flatMap((token) =>
    typeof token === "string"
      ? (token.match(/<\/?\d+\/?>/g) ?? [])
      : `{${token[0]}}`,
  );
  return [...new Set(slots)].sort().join(" ");
}

const neededByLanguage = new Map<string, readonly string[]>();

/** The form that some languages keep for millions may be left to `other`. */
function pluralForms(
  language: string,
  type: Intl.PluralRuleType,
): readonly string[] {
  const name = `${language} ${type}`;
  if (!neededByLanguage.has(name)) {
    const rules = new Intl.PluralRules(language, { type });
    const met = Array.from({ length: 1000 }, (_, count) => rules.select(count));
    neededByLanguage.set(name, [...new Set([...met, "other"])]);
  }
  return neededByLanguage.get(name) ?? [];
}

function lackingForms(
  language: string,
  english: readonly Token[],
  own: readonly Token[],
): string[] {
  const choices = own.filter((token) => formsOf(token).length > 0);
  const lacking = choices.flatMap((token) => {
    const needed =
      token[1] === "select"
        ? english
            .filter((one) => one[0] === token[0])
            .flatMap(formsOf)
            .map(([form]) => form)
        : pluralForms(language, token[1] === "plural" ? "cardinal" : "ordinal");
    const has = formsOf(token).map(([form]) => form);
    return needed.filter((form) => !has.includes(form));
  });
  const isDropped = (token: Token): boolean =>
    formsOf(token).length > 0 &&
    (token[1] === "select" ||
      (token[1] === "plural" &&
        pluralForms(language, "cardinal").length > 1)) &&
    !choices.some(([name]) => name === token[0]);
  return [
    ...lacking,
    ...english.filter(isDropped).map((token) => `any of {${token[0]}}`),
  ];
}

/** What is wrong with a translation, if anything. */
export function faultIn(
  language: string,
  { english, translation }: Entry,
): string | undefined {
  if (translation.trim() === "") return "is missing";
  const tokensOf = (message: string): Token[] =>
    everyToken(compileMessageOrThrow(message));
  const theirs = tokensOf(english);
  let own: Token[];
  try {
    own = tokensOf(translation);
  } catch (error) {
    return `cannot be read: ${String(error).split("\n", 1).join()}`;
  }
  if (slotsIn(own) !== slotsIn(theirs))
    return `has "${slotsIn(own)}" for "${slotsIn(theirs)}"`;
  const lacking = lackingForms(language, theirs, own);
  return lacking.length > 0
    ? `lacks the form ${lacking.join(", ")}`
    : undefined;
}
