import { t } from "@lingui/core/macro";
import { Apple } from "lucide-react";
import type { Feature } from "../../play/feature";
import { arcadeFeature } from "../arcade/gameFeature";
import { windfallGame } from "./model/rules";

export const windfall: Feature = arcadeFeature({
  game: windfallGame,
  Icon: Apple,
  about: () => t`Letters fall from the tree. Catch each one before it lands.`,

  fetchCabinet: async () => (await import("./view/cabinet")).cabinet,
});
