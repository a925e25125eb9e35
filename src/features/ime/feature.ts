import { t } from "@lingui/core/macro";
import { lazy } from "react";
import {
  IME_LANGUAGES,
  imeLanguageOf,
  usualImeHref,
} from "../../core/tests/inputMethods";
import { imeLanguageName } from "../../i18n/inputMethods";
import { gamePage, type Feature } from "../../play/feature";
import type { ImeContent } from "./model/formats";

export const ime: Feature = {
  door: "practise",
  commands: () =>
    IME_LANGUAGES.map((language) => ({
      name: t`Test with your input method: ${{ language: imeLanguageName(language) }}`,
      words: t`IME characters a minute`,
      href: usualImeHref(language),
    })),
  routes: [],
  test: {
    takes: (option) => imeLanguageOf(option("language")) !== undefined,
    Screen: lazy(async () => ({
      default: (await import("./view/ImeScreen")).ImeScreen,
    })),
  },
  game: gamePage<ImeContent>({
    name: "ime",
    isUnlisted: true,
    about: () => t`Test with your input method`,
    scoring: () => t`Characters a minute`,
    troubles: { own: () => t`Words missed`, ofClass: () => t`Words missed` },
    Poster: () => null,
    Details: lazy(async () => ({
      default: (await import("./view/Certificate")).PastCertificate,
    })),
  }),
};
