import { ownKeyboard } from "./ownKeyboard";

/** The name of something that is in English, which says so to whoever types another language. */
export function asEnglish(name: string): string {
  return ownKeyboard.get()?.asEnglish?.(name) ?? name;
}
