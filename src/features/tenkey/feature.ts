import { t } from "@lingui/core/macro";
import { Calculator } from "lucide-react";
import { lazy } from "react";
import { freshNumber } from "../../platform/chance";
import { gamePage, type Feature } from "../../play/feature";
import type { TenKeyContent, TenKeyStep } from "./model/formats";
import { fullTitleOf } from "./view/titles";

export const tenKey: Feature = {
  door: "practise",
  commands: () => [
    { name: t`Ten-key`, words: t`number pad numpad`, href: "#/ten-key" },
    {
      name: t`Forms and addresses`,
      words: t`data entry`,
      href: "#/ten-key/form",
    },
    {
      kind: "test",
      name: t`Ten-key test`,
      words: t`number pad keystrokes an hour`,
      href: "#/test?seconds=60&material=ten-key",
    },
  ],
  routes: [
    {
      path: "/ten-key",
      Screen: lazy(async () => ({
        default: (await import("./view/TenKeyScreen")).TenKeyScreen,
      })),
    },
    {
      path: "/ten-key/:id",
      Screen: lazy(async () => ({
        default: (await import("./view/screens")).DrillScreen,
      })),
    },
  ],
  test: {
    takes: (option) => option("material")?.toLowerCase() === "ten-key",
    Screen: lazy(async () => ({
      default: (await import("./view/screens")).TestScreen,
    })),
  },
  game: gamePage<TenKeyContent, TenKeyStep>({
    name: "ten-key",
    isUnlisted: true,
    about: () => t`The number pad and forms, for data entry jobs.`,
    scoring: () => t`Keystrokes an hour.`,
    troubles: {
      own: () => t`Keys missed`,
      ofClass: () => t`Ten-key: the class’s commonest keys missed`,
    },
    Poster: () => null,
    Details: lazy(async () => ({
      default: (await import("./view/PastRound")).PastRound,
    })),
    step: {
      name: () => t`Ten-key or forms`,
      Icon: Calculator,
      titleOf: ({ order }) => fullTitleOf(order),
      start: () => ({
        kind: "ten-key",
        order: { drill: "test", seconds: 60 },
        seed: freshNumber(),
      }),
      Editor: lazy(async () => ({
        default: (await import("./view/StepEditor")).StepEditor,
      })),
      Preview: lazy(async () => ({
        default: (await import("./view/StepPreview")).StepPreview,
      })),
      Task: lazy(async () => ({
        default: (await import("./view/TenKeyTask")).TenKeyTask,
      })),
      fetchNeeds: () => import("./view/TenKeyTask"),
    },
  }),
};
