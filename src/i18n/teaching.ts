import { i18n } from "@lingui/core";

/**
 * A title or a tip from `content`, in the interface's language. Scripts and the server load content
 * too, so it holds plain English, which is also its id in the catalog.
 */
export function teaching(english: string): string {
  return Object.hasOwn(i18n.messages, english) ? i18n._(english) : english;
}
