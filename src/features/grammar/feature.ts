import { t } from "@lingui/core/macro";
import { lazy } from "react";
import { gamePage, type Feature } from "../../play/feature";
import { Zap } from "lucide-react";
import type { GrammarContent, GrammarStep } from "./model/formats";
import { POINTS } from "./model/grammar";
import { USUAL_SECONDS } from "./model/deal";
import { teaching } from "../../i18n/teaching";

export const grammar: Feature = {
  door: "games",
  routes: [
    {
      path: "/grammar",
      Screen: lazy(async () => ({
        default: (await import("./view/GrammarScreen")).GrammarScreen,
      })),
    },
  ],
  game: gamePage<GrammarContent, GrammarStep>({
    name: "grammar",
    about: () =>
      t`Ten quick questions of English, and the mistake that you keep making.`,
    scoring: () => {
      const { right, repeat } = POINTS;
      return t`A right answer scores ${right}, with or without a typo. One that has come back for another try scores ${repeat}.`;
    },
    troubles: {
      own: () => t`Misconceptions`,
      ofClass: () => t`Grammar Blitz: the class’s commonest misconceptions`,
      inWords: teaching,
    },
    Poster: lazy(async () => ({
      default: (await import("./view/Poster")).Poster,
    })),
    Details: lazy(async () => ({
      default: (await import("./view/game/AnswerList")).GivenAnswers,
    })),
    step: {
      name: () => t`Grammar Blitz`,
      Icon: Zap,
      start: () => ({
        kind: "grammar",
        source: "",
        clusters: [],
        text: "",
        seconds: USUAL_SECONDS,
      }),
      Editor: lazy(async () => ({
        default: (await import("./view/GrammarStepEditor")).GrammarStepEditor,
      })),
      Preview: lazy(async () => ({
        default: (await import("./view/GrammarStepPreview")).GrammarStepPreview,
      })),
      Task: lazy(async () => ({
        default: (await import("./view/GrammarTask")).GrammarTask,
      })),
      fetchNeeds: () => import("./view/GrammarTask"),
    },
  }),
};
