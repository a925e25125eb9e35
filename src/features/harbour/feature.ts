import { plural, t } from "@lingui/core/macro";
import { Sailboat } from "lucide-react";
import type { Feature } from "../../play/feature";
import { arcadeFeature } from "../arcade/gameFeature";
import { GOLDEN, harbourGame } from "./model/rules";

export const harbour: Feature = arcadeFeature({
  game: harbourGame,
  Icon: Sailboat,
  about: () => t`Words sail in from the sea. Choose which to bring home first.`,
  bonus: () =>
    t`A golden boat counts ${plural({ worth: GOLDEN.worth }, { one: "# time", other: "# times" })} over.`,
  fetchCabinet: async () => (await import("./view/cabinet")).cabinet,
});
