import { t } from "@lingui/core/macro";
import { TextCursorInput } from "lucide-react";
import { lazy } from "react";
import {
  IME_LANGUAGES,
  imeLanguageOf,
  usualImeHref,
} from "../../core/tests/inputMethods";
import { imeLanguageName } from "../../i18n/inputMethods";
import { locale } from "../../i18n/language";
import { fetchFontFor } from "../../platform/fonts";
import { gamePage, type Feature } from "../../play/feature";
import type { ImeContent, ImeStep } from "./model/formats";
import { titleOf } from "./view/words";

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
  game: gamePage<ImeContent, ImeStep>({
    name: "ime",
    isUnlisted: true,
    about: () => t`Test with your input method`,
    scoring: () => t`Characters a minute`,
    troubles: { own: () => t`Words missed`, ofClass: () => t`Words missed` },
    Poster: () => null,
    Details: lazy(async () => ({
      default: (await import("./view/Certificate")).PastCertificate,
    })),
    step: {
      name: () => t`Input method`,
      Icon: TextCursorInput,
      titleOf: ({ order }) => titleOf(order),
      start: () => ({
        kind: "ime",
        order: {
          language: imeLanguageOf(locale()) ?? "zh",
          mode: "seconds",
          amount: 60,
          list: 200,
          hasPunctuation: false,
        },
        text: "",
      }),
      Editor: lazy(async () => ({
        default: (await import("./view/StepEditor")).StepEditor,
      })),
      Preview: lazy(async () => ({
        default: (await import("./view/StepPreview")).StepPreview,
      })),
      Task: lazy(async () => ({
        default: (await import("./view/ImeTask")).ImeTask,
      })),
      fetchNeeds: ({ order, text }) =>
        Promise.all([
          import("./view/ImeTask"),
          fetchFontFor(order.language, text),
        ]),
    },
  }),
};
