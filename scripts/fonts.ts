import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { format } from "prettier";
import subsetFont from "subset-font";

const FOLDER = "src/ui/fonts";

const WESTERN =
  "20-FF 131 152-153 2BC 2C6 2DA 2DC 2000-206F 20AC 2122 2191 2193 2212";
const POLISH = "104-107 118-119 141-144 15A-15B 179-17C";
const TURKISH = "11E-11F 130 15E-15F";
const RUSSIAN = "401 410-44F 451 2116";
/** Without the ◌ that a dead key is shown on: JetBrains Mono sets an accent beside it, and a system's font above. */
const ACCENTS = "300-30C 327-328";
const OTHER_LATIN = "100-2FF 1E00-1EFF 20A0-20C0";

/**
 * `first` has all that a first screen needs in any of the page's languages, so that none costs
 * another file. Where the two overlap it wins, being declared last.
 */
const TEXT = { rest: OTHER_LATIN, first: `${WESTERN} ${POLISH} ${TURKISH}` };
const MONO = {
  rest: `${OTHER_LATIN} 30D-326 329-52F`,
  first: `${TEXT.first} ${RUSSIAN} ${ACCENTS}`,
};

const FACES = [
  { family: "Atkinson Hyperlegible Next", style: "400Regular", slices: TEXT },
  { family: "Atkinson Hyperlegible Next", style: "700Bold", slices: TEXT },
  { family: "JetBrains Mono", style: "400Regular", slices: MONO },
];

// Ligatures are left out: they hide the keys to be typed, and are most of JetBrains Mono.
const OPTIONS = {
  targetFormat: "woff2" as const,
  keepFeatures: ["ccmp", "locl", "mark", "mkmk", "kern", "tnum"],
};

function charactersIn(range: string): string {
  const [from = 0, to = from] = range
    .split("-")
    .map((hex) => parseInt(hex, 16));
  return String.fromCodePoint(
    ...Array.from({ length: to - from + 1 }, (_, at) => from + at),
  );
}

mkdirSync(FOLDER, { recursive: true });
const rules = ["/* Written by `npm run fonts`. */"];
for (const { family, style, slices } of FACES) {
  const name = family.toLowerCase().replaceAll(" ", "-");
  const weight = parseInt(style);
  const font = readFileSync(
    `node_modules/@expo-google-fonts/${name}/${style}/${family.replaceAll(" ", "")}_${style}.ttf`,
  );
  for (const [slice, spelled] of Object.entries(slices)) {
    const ranges = spelled.split(" ");
    const file = `${name}-${weight}-${slice}.woff2`;
    const characters = ranges.map(charactersIn).join("");
    writeFileSync(
      `${FOLDER}/${file}`,
      await subsetFont(font, characters, OPTIONS),
    );
    rules.push(`@font-face {
      font-family: "${family}";
      font-weight: ${weight};
      font-display: swap;
      src: url("./${file}");
      unicode-range: ${ranges.map((range) => `U+${range}`).join(", ")};
    }`);
  }
}
writeFileSync(
  `${FOLDER}/faces.css`,
  await format(rules.join("\n\n"), { parser: "css" }),
);
