import { lazy } from "react";
import type { Feature } from "../../play/feature";

const JoinScreen = lazy(async () => ({
  default: (await import("./view/signIn/JoinScreen")).JoinScreen,
}));
const InvitationScreen = lazy(async () => ({
  default: (await import("./view/signIn/InvitationScreen")).InvitationScreen,
}));

/** How anyone gets in, and what is then theirs. */
export const accounts: Feature = {
  routes: [
    { path: "/join", Screen: JoinScreen },
    { path: "/join/:id", Screen: JoinScreen },
    { path: "/staff/:id", Screen: InvitationScreen },
    { path: "/pair/:id", Screen: InvitationScreen },
    {
      path: "/card/:id",
      Screen: lazy(async () => ({
        default: (await import("./view/signIn/CardScreen")).CardScreen,
      })),
    },
    {
      path: "/account",
      Screen: lazy(async () => ({
        default: (await import("./view/own/AccountScreen")).AccountScreen,
      })),
    },
    {
      path: "/work/:id",
      Screen: lazy(async () => ({
        default: (await import("./view/own/WorkScreen")).WorkScreen,
      })),
    },
  ],
};

export const classes: Feature = {
  door: "teach",
  routes: [
    {
      path: "/teach/classes",
      Screen: lazy(async () => ({
        default: (await import("./view/list/ClassesScreen")).ClassesScreen,
      })),
    },
    {
      path: "/teach/classes/:id",
      Screen: lazy(async () => ({
        default: (await import("./view/class/ClassScreen")).ClassScreen,
      })),
    },
    {
      path: "/teach/school",
      Screen: lazy(async () => ({
        default: (await import("./view/school/SchoolScreen")).SchoolScreen,
      })),
    },
  ],
};
