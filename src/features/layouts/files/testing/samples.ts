/* Colemak, in each format. */

const PLAIN = "`1234567890-=qwfpgjluy;[]\\arstdhneio'zxcvbkm,./";
const SHIFTED = '~!@#$%^&*()_+QWFPGJLUY:{}|ARSTDHNEIO"ZXCVBKM<>?';
const hex = (sign: string) => sign.charCodeAt(0).toString(16).padStart(4, "0");

const SCAN_CODES =
  "29 02 03 04 05 06 07 08 09 0a 0b 0c 0d 10 11 12 13 14 15 16 17 18 19 1a 1b 2b 1e 1f 20 21 22 23 24 25 26 27 28 2c 2d 2e 2f 30 31 32 33 34 35";

const klcRows = SCAN_CODES.split(" ").map((code, at) =>
  PLAIN[at] === "a"
    ? `${code}\tA\t\t1\ta\tA\t-1\t00e4\t00b4@\t\t// a, A`
    : `${code}\tOEM_1\t\t0\t${hex(PLAIN[at]!)}\t${hex(SHIFTED[at]!)}\t-1\t-1\t%%`,
);

export const klc = `KBD\tmine\t"My Colemak"

LOCALENAME\t"de-DE"

SHIFTSTATE
0\t//Column 4
1\t//Column 5 : Shft
2
6
7
LAYOUT\t\t;an extra '@' at the end is a dead key
//SC\tVK_\t\tCap\t0\t1\t2\t6\t7
${klcRows.join("\n")}
-1\t-1\t\t0\t0041\t0061
56\tOEM_102\t0\t005c\t007c\t-1\t-1\t-1

DEADKEY\t00b4
0061\t00e1

ENDKBD
`;

const MAC_CODES =
  "50 18 19 20 21 23 22 26 28 25 29 27 24 12 13 14 15 17 16 32 34 31 35 33 30 42 0 1 2 3 5 4 38 40 37 41 39 6 7 8 9 11 45 46 43 47 44";

const macKeys = (level: string) =>
  MAC_CODES.split(" ")
    .map((code, at) =>
      level[at] === "a"
        ? `<key code="${code}" action="a"/>`
        : `<key code="${code}" output="&#x${hex(level[at]!)};"/>`,
    )
    .join("\n");

export const keylayout = `<?xml version="1.1" encoding="UTF-8"?>
<!DOCTYPE keyboard SYSTEM "file://localhost/System/Library/DTDs/KeyboardLayout.dtd">
<keyboard group="126" id="-1" name="Mine &amp; yours">
<layouts><layout first="0" last="17" mapSet="own" modifiers="held"/></layouts>
<modifierMap id="held" defaultIndex="0">
<keyMapSelect mapIndex="0"><modifier keys="command?"/></keyMapSelect>
<keyMapSelect mapIndex="3"><modifier keys="caps"/></keyMapSelect>
<keyMapSelect mapIndex="2"><modifier keys="anyShift caps?"/></keyMapSelect>
<keyMapSelect mapIndex="1"><modifier keys="anyOption"/></keyMapSelect>
</modifierMap>
<keyMapSet id="own">
<keyMap index="0">${macKeys(PLAIN)}<key code="10" output="§"/><key code="51" output="&#x0008;"/></keyMap>
<keyMap index="1"><key code="0" action="acute"/></keyMap>
<keyMap index="2" baseMapSet="base" baseIndex="0"/>
</keyMapSet>
<keyMapSet id="base"><keyMap index="0">${macKeys(SHIFTED)}</keyMap></keyMapSet>
<actions>
<action id="a"><when state="acute" output="á"/><when state="none" output="a"/></action>
<action id="acute"><when state="none" next="acute"/></action>
</actions>
<terminators><when state="acute" output="´"/></terminators>
</keyboard>
`;

const layerOf = (names: string) =>
  names.split(/\s+/).map((name) => (/[(_]/.test(name) ? name : `KC_${name}`));

export const qmk = (names: string, ...others: string[]) =>
  JSON.stringify(
    {
      keyboard: "mine",
      keymap: "mine",
      layout: "LAYOUT",
      layers: [layerOf(names), ...others.map(layerOf), ["KC_TRNS"]],
    },
    null,
    2,
  );

export const via = (...layers: string[]) =>
  JSON.stringify({
    name: "Mine",
    vendorProductId: 1,
    macros: [],
    layers: layers.map(layerOf),
  });

const clear = (count: number) => Array<string>(count).fill("TRNS").join(" ");

/** 36 keys, with E on a thumb, Shift under the index fingers, and a third layer under both layer keys. */
export const thumbLetter = qmk(
  `Q W F P G J L U Y SCLN A R S LSFT_T(KC_T) D H MT(MOD_RSFT,KC_N) QUOT I O Z X C V B K M COMM DOT SLSH
  ESC MO(1) E ENT LT(2,KC_SPC) BSPC`,
  `${clear(6)} 7 8 9 ${clear(7)} P4 P5 P6 ${clear(15)} MO(3) TRNS`,
  `EXLM S(KC_2) LCBR ${clear(33)}`,
  `GRV ${clear(35)}`,
);
