import { lazy } from "react";
import { type Feature } from "../../play/feature";

export const tests: Feature = {
  door: "practise",
  commands: async (round) =>
    (await import("./view/commands")).testCommands(round),
  routes: [
    {
      path: "/test/more",
      Screen: lazy(async () => ({
        default: (await import("./view/MoreScreen")).MoreScreen,
      })),
    },
    {
      path: "/dictation",
      Screen: lazy(async () => ({
        default: (await import("./view/DictationScreen")).DictationScreen,
      })),
    },
  ],
  test: {
    takes: (option) => option("material")?.toLowerCase() === "none",
    Screen: lazy(async () => ({
      default: (await import("./view/FreeScreen")).FreeScreen,
    })),
  },
};
