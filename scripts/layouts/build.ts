import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { WRITING_KEYS, type Shape } from "../../src/core/layouts/shapes";
import { fileNameOf, type LayoutFile } from "../../src/core/layouts/xkb";
import { inputOf } from "./keysyms";
import { printedOn } from "./printed";

/* Needs Debian's xkb-data, libxkbcommon-tools and x11proto-dev. */

const root = new URL("../../", import.meta.url);
const folder = new URL("public/layouts/", root);

const FEWEST_LETTERS = 18;

/** Where XKB's name is not the one that the country tells its keyboards apart by. */
const RENAMED: Readonly<Record<string, string>> = { tr: "Turkish (Q)" };

function numbered(row: string, count: number): string[] {
  return Array.from(
    { length: count },
    (_, index) => row + String(index + 1).padStart(2, "0"),
  );
}

/** XKB's names for the writing keys, in their order. */
const XKB_KEYS: readonly string[] = [
  "TLDE",
  ...numbered("AE", 12),
  ...numbered("AD", 12),
  "BKSL",
  ...numbered("AC", 11),
  ...numbered("AB", 10),
  "LSGT",
  "AB11",
];

function xkbcli(...options: string[]): string {
  return execFileSync("xkbcli", options, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
  });
}

function keysymsOf(layout: string, variant: string): Map<string, string[]> {
  const keymap = xkbcli(
    "compile-keymap",
    "--model",
    "pc105",
    "--layout",
    layout,
    "--variant",
    variant,
    "--options",
    "",
  );
  const keys = keymap.matchAll(
    /key <(\w+)>\s*\{(?:\s*|[^}]*?symbols\[Group1\]=\s*)\[([^\]]*)\]/g,
  );
  return new Map(
    Array.from(keys, ([, key = "", keysyms = ""]) => [
      key,
      keysyms.split(",").map((keysym) => keysym.trim()),
    ]),
  );
}

/** XKB gives every layout the extra keys. A layout needs one only if nothing else types what it does. */
function shapeOf(levels: readonly string[][]): Shape {
  const easy = levels.slice(0, 2);
  const isNeeded = (code: string): boolean => {
    const place = WRITING_KEYS.indexOf(code);
    const others = new Set([
      "",
      "|",
      "¦",
      ...easy.flatMap((level) => level.slice(0, -2)),
    ]);
    return easy.some((level) => !others.has(level[place] ?? ""));
  };
  if (!isNeeded("IntlBackslash")) return "ansi";
  return isNeeded("IntlRo") ? "abnt" : "iso";
}

function fileOf(
  name: string,
  keysyms: ReadonlyMap<string, string[]>,
): LayoutFile | undefined {
  const depth = keysyms.get("RALT")?.[0] === "ISO_Level3_Shift" ? 4 : 2;
  const levels = Array.from({ length: depth }, (_, level) =>
    XKB_KEYS.map((key) => inputOf(keysyms.get(key)?.[level] ?? "NoSymbol")),
  );
  const letters = new Set(
    levels[0]?.filter((input) => /^[\p{L}\p{M}]/u.test(input)),
  );
  if (letters.size < FEWEST_LETTERS) return undefined;
  const space = (keysyms.get("SPCE") ?? []).slice(0, depth).map(inputOf);
  return {
    name,
    shape: shapeOf(levels),
    levels: levels.map((level) => level.join(" ")),
    space: space.some((input) => /\p{Join_Control}/u.test(input))
      ? space
      : undefined,
  };
}

function write(url: URL, value: unknown): void {
  writeFileSync(url, `${JSON.stringify(value, null, 2)}\n`);
}

const names: Record<string, string> = {};
const plainKeys: Record<string, string | undefined> = {};
const files = new Map<string, LayoutFile>();
const listed = xkbcli("list").matchAll(
  /- layout: '(.*)'\n\s*variant: '(.*)'\n.*\n\s*description: (.*)/g,
);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [, layout = "", variant = "", described = ""] of listed) {
  // This one stands for a user's own file.
  if (layout === "custom") continue;
  const id = variant ? `${layout}(${variant})` : layout;
  const name = RENAMED[id] ?? described;
  const file = fileOf(name, keysymsOf(layout, variant));
  if (file === undefined) {
    console.log(`Left out, with too few letters: ${id}`);
    continue;
  }
  files.set(id, file);
  names[id] = name;
  plainKeys[id] = file.levels[0];
  write(new URL(fileNameOf(id), folder), {
    ...file,
    printed: printedOn(id, file, files.get(layout) ?? file),
  });
}
write(new URL("src/core/content/layouts/names.json", root), names);
write(new URL("src/core/content/layouts/plainKeys.json", root), plainKeys);
copyFileSync(
  "/usr/share/doc/xkb-data/copyright",
  new URL("public/licenses/xkb-data.txt", root),
);
console.log(`${Object.keys(names).length} layouts`);
