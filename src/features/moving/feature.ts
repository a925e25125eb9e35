import { t } from "@lingui/core/macro";
import { lazy } from "react";
import { type Feature } from "../../play/feature";

export const moving: Feature = {
  commands: () => [
    {
      name: t`Moving to a new layout`,
      words: t`switch move Dvorak Colemak Graphite`,
      href: "#/layouts/move",
    },
  ],
  routes: [
    {
      path: "/layouts/move",
      Screen: lazy(async () => ({
        default: (await import("./view/MoveScreen")).MoveScreen,
      })),
    },
  ],
};
