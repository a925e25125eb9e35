import { t } from "@lingui/core/macro";
import type { Settings } from "../../../core/history/settings";
import { ageNames } from "../../../i18n/ages";
import { aimNames } from "../../../i18n/aims";

type Wording = {
  readonly [Name in keyof Settings]?: () => {
    readonly label: string;
    // A theme of other colours is chosen by its own name.
    readonly options: Record<Exclude<Settings[Name], "custom">, string>;
  };
};

function liveFigure(label: string): {
  label: string;
  options: Record<"shown" | "hidden", string>;
} {
  return { label, options: { shown: t`Shown`, hidden: t`Hidden` } };
}

/** Each setting that is one of a few choices, as the Settings screen and the palette call it. */
export const SETTING_NAMES = {
  age: () => ({
    label: t`Age`,
    options: { unsaid: t`Not said`, ...ageNames() },
  }),
  aim: () => ({
    label: t`What I came for`,
    options: { unsaid: t`Not said`, ...aimNames(), none: t`No plan` },
  }),
  keys: () => ({
    label: t`Keys type`,
    options: {
      computer: t`What the computer says`,
      place: t`What is at their place on my layout`,
    },
  }),
  hands: () => ({
    label: t`I type with`,
    options: {
      both: t`Both hands`,
      left: t`Left hand`,
      right: t`Right hand`,
    },
  }),
  keyboard: () => ({
    label: t`Keyboard and hands`,
    options: {
      fading: t`Fade as I learn`,
      shown: t`Always`,
      hidden: t`Hidden`,
    },
  }),
  skin: () => ({
    label: t`Skin tone of the hands`,
    options: {
      neutral: t`Neutral`,
      fair: t`Fair`,
      tan: t`Tan`,
      brown: t`Brown`,
      deep: t`Deep brown`,
    },
  }),
  goal: () => ({
    label: t`Pace goal`,
    options: {
      adaptive: t`Follows me`,
      fixed: t`Fixed`,
      race: t`Race my best`,
      off: t`Off`,
    },
  }),
  rule: () => ({
    label: t`Rule for wrong keys`,
    options: { strict: t`Strict`, free: t`Free` },
  }),
  blur: () => ({
    label: t`Pause when I click away`,
    options: { pause: t`Pause`, continue: t`Keep going` },
  }),
  theme: () => ({
    label: t`Theme`,
    options: {
      system: t`System`,
      light: t`Light`,
      dark: t`Dark`,
      contrast: t`High contrast`,
    },
  }),
  textSize: () => ({
    label: t`Text size`,
    options: { small: t`Small`, medium: t`Medium`, large: t`Large` },
  }),
  font: () => ({
    label: t`Font`,
    options: {
      usual: t({ message: "Usual", context: "font" }),
      dyslexic: t`OpenDyslexic`,
    },
  }),
  spacing: () => ({
    label: t`Spacing`,
    options: {
      usual: t({ message: "Usual", context: "spacing of letters" }),
      wide: t`Wide`,
    },
  }),
  caret: () => ({
    label: t`Caret`,
    options: {
      still: t({ message: "Steps", context: "the caret jumps" }),
      gliding: t`Glides`,
    },
  }),
  caretShape: () => ({
    label: t`Caret shape`,
    options: {
      outline: t`Outline`,
      line: t`Line`,
      block: t`Block`,
      underline: t`Underline`,
    },
  }),
  lines: () => ({
    label: t`Lines of text`,
    options: { three: t`Three lines`, one: t`One scrolling line` },
  }),
  liveTime: () => liveFigure(t`Live clock`),
  liveSpeed: () => liveFigure(t`Live speed`),
  liveAccuracy: () => liveFigure(t`Live accuracy`),
  liveProgress: () => liveFigure(t`Live progress bar`),
  livePace: () => liveFigure(t`Live pace and streak`),
  indents: () => ({
    label: t`Indents in code`,
    options: {
      skipped: t({ message: "Skip them", context: "indents, always" }),
      typed: t`Type them`,
    },
  }),
  syntax: () => ({
    label: t`Colour in code`,
    options: { coloured: t`On`, plain: t`Off` },
  }),
  sound: () => ({ label: t`Sound`, options: { off: t`Off`, on: t`On` } }),
  speech: () => ({
    label: t`Read lessons out`,
    options: {
      reader: t`To a screen reader`,
      voice: t`Aloud`,
      off: t`Never`,
    },
  }),
  speechBy: () => ({
    label: t`Read ahead by`,
    options: { words: t`Words`, keys: t`Keys` },
  }),
  speechRate: () => ({
    label: t`Speed of the voice`,
    options: {
      slow: t`Slow`,
      usual: t({ message: "Usual", context: "speed of speech" }),
      fast: t`Fast`,
    },
  }),
} satisfies Wording;

export type ChoiceName = keyof typeof SETTING_NAMES;
