import { t } from "@lingui/core/macro";
import { strokeFor } from "../../core/layouts/layout";
import { fold } from "../../core/typing/fold";
import { layoutFor } from "./ownKeyboard";

export const ENGLISH_WELCOME: string =
  // eslint-disable-next-line lingui/no-unlocalized-strings -- any keyboard can type it
  "type these words to begin. a wrong key shakes, so just try again. take your time, and level one comes next";

/** In the interface's language if their keyboard can type that, and otherwise in English. */
export function welcomeText(): string {
  const own = t({
    comment:
      "The very first text, which a beginner TYPES. Use only small letters, full stops and commas that need no Shift, AltGr or dead key on your language's usual keyboard: reword to avoid any other. Keep it under 120 characters. Write Chinese, Japanese and Hindi in plain Latin letters.",
    message:
      "type these words to begin. a wrong key shakes, so just try again. take your time, and level one comes next",
  });
  const layout = layoutFor(own);
  return Array.from(fold(own)).every((key) =>
    strokeFor(layout, layout.bare?.get(key) ?? key),
  )
    ? own
    : ENGLISH_WELCOME;
}
