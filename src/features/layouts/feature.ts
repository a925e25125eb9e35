import { lazy } from "react";
import { type Feature } from "../../play/feature";

export const layouts: Feature = {
  commands: async () => (await import("./view/commands")).layoutCommands(),
  routes: [
    {
      path: "/layouts",
      Screen: lazy(async () => ({
        default: (await import("./view/LayoutsScreen")).LayoutsScreen,
      })),
    },
  ],
};
