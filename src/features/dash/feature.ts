import { t } from "@lingui/core/macro";
import { Flag } from "lucide-react";
import type { Feature } from "../../play/feature";
import { arcadeFeature } from "../arcade/gameFeature";
import { WINNERS_POINTS, dashGame } from "./model/rules";

export const dash: Feature = arcadeFeature({
  game: dashGame,
  Icon: Flag,
  about: () => t`Race your own shadow, which runs just as you did last time.`,
  bonus: () =>
    t`Beating the shadow adds ${{ points: WINNERS_POINTS }} for each key.`,
  fetchCabinet: async () => (await import("./view/cabinet")).cabinet,
});
