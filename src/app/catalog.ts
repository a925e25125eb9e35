import "../features/catalog";
import { arcade } from "../features/arcade/feature";
import { assignments } from "../features/assignments/feature";
import { badges } from "../features/badges/feature";
import { builder } from "../features/builder/feature";
import { accounts, classes } from "../features/classes/feature";
import { coach } from "../features/coach/feature";
import { code } from "../features/code/feature";
import { course } from "../features/course/feature";
import { dash } from "../features/dash/feature";
import { games } from "../features/games/feature";
import { garden } from "../features/garden/feature";
import { gradebook } from "../features/gradebook/feature";
import { grammar } from "../features/grammar/feature";
import { harbour } from "../features/harbour/feature";
import { ime } from "../features/ime/feature";
import { jobs } from "../features/jobs/feature";
import { journey } from "../features/journey/feature";
import { layouts } from "../features/layouts/feature";
import { levels } from "../features/levels/feature";
import { lyrics } from "../features/lyrics/feature";
import { moving } from "../features/moving/feature";
import { presets } from "../features/presets/feature";
import { profiles } from "../features/profiles/feature";
import { progress } from "../features/progress/feature";
import { rooms } from "../features/rooms/feature";
import { settings } from "../features/settings/feature";
import { tenKey } from "../features/tenkey/feature";
import { tests } from "../features/tests/feature";
import { texts } from "../features/texts/feature";
import { themes } from "../features/themes/feature";
import { tower } from "../features/tower/feature";
import { windfall } from "../features/windfall/feature";
import { features } from "../play/catalog";

/* The catalog of the page: one line a feature. Games are offered in this order. */

features.set([
  course,
  journey,
  levels,
  badges,
  code,
  ime,
  texts,
  tests,
  jobs,
  presets,
  coach,
  layouts,
  moving,
  games,
  lyrics,
  grammar,
  garden,
  arcade,
  windfall,
  harbour,
  dash,
  tower,
  tenKey,
  rooms,
  progress,
  assignments,
  builder,
  gradebook,
  classes,
  accounts,
  profiles,
  settings,
  themes,
]);
