import "@fontsource/atkinson-hyperlegible-next/400.css";
import "@fontsource/atkinson-hyperlegible-next/700.css";
import "@fontsource/jetbrains-mono/400.css";
import "../ui/tokens.css";
import "../ui/base.css";
import { createRoot } from "react-dom/client";
import { recoverRescued, rescueUnwritten } from "../browser/storage/outbox";
import { loadSettings } from "../browser/storage/settings";
import { App } from "./App";
import { followAppearance } from "./appearance";

loadSettings();
followAppearance();
recoverRescued();
addEventListener("storage", loadSettings);
addEventListener("pagehide", rescueUnwritten);

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <App />,
);
