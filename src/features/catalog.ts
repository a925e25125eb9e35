import { adoptRules } from "../core/catalog";
import { assignmentRules } from "./assignments/model/rules";
import { coachRules } from "./coach/model/rules";
import { dashRules } from "./dash/model/rules";
import { gardenRules } from "./garden/model/rules";
import { gradebookRules } from "./gradebook/model/rules";
import { grammarRules } from "./grammar/model/rules";
import { harbourRules } from "./harbour/model/rules";
import { imeRules } from "./ime/model/rules";
import { lyricsRules } from "./lyrics/model/rules";
import { tenKeyRules } from "./tenkey/model/rules";
import { towerRules } from "./tower/model/rules";
import { windfallRules } from "./windfall/model/rules";

/* The catalog of rules. Whatever reads records or scores games loads it first: the server, the page and its worker. */

adoptRules([
  assignmentRules,
  coachRules,
  gradebookRules,
  lyricsRules,
  grammarRules,
  gardenRules,
  windfallRules,
  harbourRules,
  dashRules,
  towerRules,
  tenKeyRules,
  imeRules,
]);
