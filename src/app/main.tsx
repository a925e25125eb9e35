import "@fontsource/opendyslexic/latin-400.css";
import "@fontsource/opendyslexic/latin-700.css";
import "../ui/fonts/faces.css";
import "../ui/tokens.css";
import "../ui/base.css";
import { createRoot } from "react-dom/client";
import { isFontMissing } from "../platform/missingFont";

import { createActor } from "xstate";
import { withWords } from "../i18n/catalog";
import { fetchRulesWith } from "../platform/storage/rules";
import { App } from "./App";
import { appMachine } from "./machine";
import { onPaletteKey } from "./palette/shortcut";
import { Surroundings } from "./Surroundings";
import { followAppearance } from "./appearance";

// The build looks for it there.
Object.assign(globalThis, { withWords });
fetchRulesWith(() => import("../features/catalog"));
const root = createActor(appMachine).start();
followAppearance();
addEventListener("keydown", onPaletteKey, true);

document.fonts.addEventListener("loadingerror", () => isFontMissing.set(true));

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <Surroundings root={root}>
    <App />
  </Surroundings>,
);
