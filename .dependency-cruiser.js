import { readdirSync } from "node:fs";

/** Imports go one way. Each folder of `src` lists those that it may import. */
const FLOORS = {
  features: ["play", "ui", "platform", "i18n", "core"],
  play: ["ui", "platform", "i18n", "core"],
  ui: ["i18n", "core"],
  platform: ["core"],
  i18n: ["core"],
  core: [],
  server: ["features", "core"],
};

/** The few features that build on another, with the modules of it that they may import. */
const PAIRS = {
  arcade: ["coach/(model/model|storage/coach)"],
  assignments: [
    "jobs/storage/proseLayout",
    "journey/(storage/outing|view/step/SittingTask)",
  ],
  backup: ["coach/model/", "gradebook/(model/|storage/classRecords)"],
  builder: [
    "assignments/(model/|storage/|view/(AssignmentBar|refusals|terms|titles))",
    "code/(content/snippets|model/codeLink)",
    "ime/(model/(content|link)|view/words|words)",
    "jobs/(content/|view/proseLanguages)",
  ],
  classes: [
    "assignments/",
    "builder/(model/year|view/(Teach|year/|editor/ruleOptions))",
    "gradebook/",
    "rooms/(network/|storage/(keptSeat|lastSeat|tickets))",
  ],
  code: ["tests/view/", "texts/"],
  course: ["journey/view/(Invitation|MapScreen)"],
  dash: ["arcade/"],
  garden: ["coach/storage/"],
  gradebook: [
    "assignments/(model/|storage/|view/(brief|shownTitle))",
    "builder/(address|storage/supplies|view/(Teach|share/usePupilsAddress))",
  ],
  harbour: ["arcade/"],
  home: ["backup/view/useBackup", "moving/(storage/marks|view/MoveCard)"],
  jobs: ["tests/view/(PresetsOption|Refused|TestLanguage|TestOptions)"],
  journey: ["arcade/model/", "badges/view/(Character|NewBadges)"],
  levels: ["layouts/view/FirstChoices"],
  profiles: ["backup/view/useBackup", "gradebook/(model|storage)/"],
  progress: ["backup/view/(DataCard|ImportStatus)"],
  rooms: [
    "assignments/model/",
    "gradebook/(model|storage)/",
    "grammar/(model/|content/|view/game/(CharacterPicker|Options|Sentence|Sprite))",
  ],
  texts: ["assignments/(model/|storage/sender|view/handIn/HandIn)"],
  tower: ["arcade/"],
  windfall: ["arcade/"],
};

const FEATURES = readdirSync(`${import.meta.dirname}/src/features`, {
  withFileTypes: true,
})
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const TESTS = "\\.test\\.tsx?$|/testing/";
const RULES =
  "^src/(core|features/[^/]+/(model|content))/|^src/features/catalog";

function rule(name, from, to) {
  return { name, severity: "error", from: { pathNot: TESTS, ...from }, to };
}

export default {
  forbidden: [
    ...Object.entries(FLOORS).map(([floor, below]) =>
      rule(
        `${floor}-imports-downwards`,
        { path: `^src/${floor}/` },
        { path: "^src/", pathNot: `^src/(${[floor, ...below].join("|")})/` },
      ),
    ),
    ...FEATURES.map((feature) =>
      rule(
        `${feature}-keeps-to-itself`,
        { path: `^src/features/${feature}/` },
        {
          path: "^src/features/[^/]+/",
          pathNot: [`${feature}/`, ...(PAIRS[feature] ?? [])].map(
            (module) => `^src/features/${module}`,
          ),
        },
      ),
    ),
    rule(
      "rules-import-only-rules",
      { path: RULES },
      { path: "^src/", pathNot: RULES },
    ),
    rule(
      "rules-have-no-views",
      { path: RULES },
      { path: "node_modules/(react|@lingui|@xstate/react)" },
    ),
    rule(
      "server-imports-only-rules",
      { path: "^src/server/" },
      { path: "^src/features/", pathNot: RULES },
    ),
    rule(
      "source-imports-no-tests",
      { path: "^src/" },
      { path: TESTS, pathNot: "node_modules" },
    ),
    {
      name: "features-form-no-circle",
      severity: "error",
      scope: "folder",
      from: { path: "^src/features/[^/]+$" },
      to: { circular: true, path: "^src/features/" },
    },
  ],
  options: {
    // What tests import may go any way, and would close circles that the source does not have.
    doNotFollow: { path: "node_modules|/testing/" },
    exclude: { path: "\\.test\\.tsx?$" },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
  },
};
