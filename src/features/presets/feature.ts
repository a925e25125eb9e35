import { lazy } from "react";
import type { Feature } from "../../play/feature";

export const presets: Feature = {
  door: "practise",
  commands: async () => (await import("./view/commands")).presetCommands(),
  routes: [
    {
      path: "/presets",
      Screen: lazy(async () => ({
        default: (await import("./view/PresetsScreen")).PresetsScreen,
      })),
    },
  ],
};
