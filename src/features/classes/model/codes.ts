/** No vowels, so no words, and nothing that looks like something else. Addresses are read in lower case. */
export const CODE_LETTERS = "bcdfghjkmnpqrstvwxz23456789";

export const CLASS_CODE_LENGTH = 6;
/** What is typed from a card: 57 bits. Its link goes on, to the length of any other secret. */
export const CARD_CODE_LENGTH = 12;
/** 133 bits. */
export const SECRET_LENGTH = 28;

/** In any case, and with any spaces or dashes. */
export function plainCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

export function cardCode(card: string): string {
  return card
    .slice(0, CARD_CODE_LENGTH)
    .toUpperCase()
    .replace(/.{4}(?=.)/g, "$&-");
}
