import { lazy } from "react";
import type { Feature } from "../../play/feature";

export const arcade: Feature = {
  door: "games",
  routes: [
    {
      path: "/arcade",
      Screen: lazy(async () => ({
        default: (await import("./view/ArcadeScreen")).ArcadeScreen,
      })),
    },
  ],
};
