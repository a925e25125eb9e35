import { t } from "@lingui/core/macro";
import { lazy } from "react";
import { asksForProse, proseHref } from "../../core/links/proseLink";
import {
  PROSE_FORMS,
  PROSE_MINUTES,
  USUAL_PROSE_TEST,
} from "../../core/tests/prose";
import { type Feature } from "../../play/feature";
import { proseTitle } from "../../play/typing/plans/proseInWords";
import { inOwnLanguage } from "../../play/typing/ownKeyboard";

export const jobs: Feature = {
  door: "practise",
  commands: () =>
    PROSE_FORMS.flatMap((form) =>
      PROSE_MINUTES.map((minutes) => {
        const test = { ...USUAL_PROSE_TEST, form, seconds: 60 * minutes };
        return {
          kind: "test" as const,
          name: proseTitle(test),
          words: t`job employer`,
          href: inOwnLanguage(proseHref(test)),
        };
      }),
    ),
  routes: [],
  test: {
    takes: asksForProse,
    Screen: lazy(async () => ({
      default: (await import("./view/ProseScreen")).ProseScreen,
    })),
  },
};
