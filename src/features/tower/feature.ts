import { plural, t } from "@lingui/core/macro";
import { Castle } from "lucide-react";
import type { Feature } from "../../play/feature";
import { arcadeFeature } from "../arcade/gameFeature";
import { HOME_WORTH, towerGame } from "./model/rules";

export const tower: Feature = arcadeFeature({
  game: towerGame,
  Icon: Castle,
  about: () =>
    t`No clock. Every careful word builds a floor, and neighbours move in.`,
  bonus: () =>
    t`A floor with a neighbour counts ${plural({ worth: HOME_WORTH }, { one: "# time", other: "# times" })} over.`,
  fetchCabinet: async () => (await import("./view/cabinet")).cabinet,
});
