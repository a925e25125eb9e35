import type { Messages } from "@lingui/core";

export type Message = Messages[string];
export type Token = Exclude<Message, string>[number];

/** A plural's or a select's messages, by their form. */
export function formsOf(token: Token): [form: string, message: Token[]][] {
  if (typeof token === "string" || !/plural|select/.test(token[1] ?? ""))
    return [];
  return Object.entries((token[2] ?? {}) as Record<string, unknown>).filter(
    (form): form is [string, Token[]] => Array.isArray(form[1]),
  );
}

/** Changes each text and each value in a compiled message, and leaves its choices working. */
export function changed(
  message: Message,
  change: (token: Token) => Token[],
): Token[] {
  return (typeof message === "string" ? [message] : message).flatMap(
    (token): Token[] => {
      const forms = formsOf(token);
      if (typeof token === "string" || forms.length === 0) return change(token);
      const choices = Object.fromEntries(
        forms.map(([form, own]) => [form, changed(own, change)]),
      );
      return [
        [token[0], token[1], { ...(token[2] as object), ...choices }] as Token,
      ];
    },
  );
}
