import { changed, type Message } from "./tokens.ts";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒğĥíĵķĺɱñóþɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŤÚṼŴẊÝŽ";

function disguisedText(text: string): string {
  const accented = text.replace(/[a-z]/gi, (letter) =>
    ACCENTED.charAt(PLAIN.indexOf(letter)),
  );
  // Each word grows, as in a real language, so lines still have places to break. Tags stay whole.
  return accented.replace(/<\/?\d+\/?>|[^\s<]+\s?/g, (word) => {
    const [, letters = "", rest = ""] =
      /^(\P{L}*\p{L}+)(.*)$/su.exec(word) ?? [];
    return letters
      ? letters + letters.slice(-1).repeat(Math.ceil(word.length / 3)) + rest
      : word;
  });
}

/** Accented and a third longer. What stays plain on the page has missed translation. */
export function disguised(message: Message): Message {
  return changed(message, (token) => [
    typeof token === "string" ? disguisedText(token) : token,
  ]);
}
