import { Refusal } from "../refusal";
import {
  PROSE_LANGUAGES,
  proseLanguageOf,
  USUAL_PROSE_TEST,
  type ProseTest,
} from "../tests/prose";
import { SECONDS } from "../tests/test";
import { OFF, ON, readTestLink } from "./testLink";
import { misread, optionsOf, readChoice, type Query } from "./values";

export function asksForProse(
  option: (name: string) => string | undefined,
): boolean {
  return option("material")?.toLowerCase() === "prose";
}

export function readProseLink(query: Query): ProseTest | Refusal {
  const test = readTestLink(query, SECONDS);
  if (test instanceof Refusal) return test;
  const { mode, amount, isBare, seed } = test;
  const stray = mode === "seconds" ? test.conditions[0]?.[0] : mode;
  if (stray !== undefined)
    return new Refusal({
      code: "link-two-tests",
      mode: stray,
      other: "material",
    });

  const option = optionsOf(query);
  const rule = readChoice("rule", option("rule"), ["free"]);
  if (rule instanceof Refusal) return rule;
  const copy = option("copy")?.toLowerCase() ?? "off";
  if (![...ON, ...OFF].includes(copy))
    return misread("copy", copy, { kind: "choices", choices: ["on", "off"] });
  const written = option("language") ?? "en";
  const tag = written.trim().toLowerCase().split(/[-_]/)[0];
  const language = proseLanguageOf(tag);
  if (tag !== "en" && language === undefined)
    return misread("language", written, {
      kind: "choices",
      choices: ["en", ...PROSE_LANGUAGES],
    });

  return {
    seconds: option("seconds") ? amount : USUAL_PROSE_TEST.seconds,
    form: ON.includes(copy) ? "copy" : "running",
    ...(language && { language }),
    isBare,
    seed,
    ...(test.isRepeat && { isRepeat: true }),
  };
}

/** The test that a stored round's link was to, if it was on prose. */
export function proseTestAt(href: string): ProseTest | undefined {
  const query = Array.from(
    href.matchAll(/[?&](\w+)=([^&]*)/g),
    ([, name = "", value = ""]) => [name, decoded(value)] as const,
  );
  const test = asksForProse(optionsOf(query)) && readProseLink(query);
  return !test || test instanceof Refusal ? undefined : test;
}

function decoded(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

export function proseHref({
  seconds,
  form,
  language,
  isBare,
  seed,
  isRepeat,
}: ProseTest): string {
  const options = [
    `seconds=${seconds}`,
    "material=prose",
    language && `language=${language}`,
    form === "copy" && "copy=on",
    isBare && "bare=on",
    seed !== undefined && `seed=${encodeURIComponent(seed)}`,
    seed !== undefined && isRepeat && "repeat=on",
  ];
  return `#/test?${options.filter(Boolean).join("&")}`;
}
