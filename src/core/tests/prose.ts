export const PROSE_FORMS = ["running", "copy"] as const;
/** The lengths that employers set. */
export const PROSE_MINUTES = [1, 2, 3, 5, 10] as const;

/** Those that there is prose in, besides English. */
export const PROSE_LANGUAGES = ["es", "fr", "de", "pt", "it", "ru"] as const;

export type ProseLanguage = (typeof PROSE_LANGUAGES)[number];

export function proseLanguageOf(
  tag: string | undefined,
): ProseLanguage | undefined {
  return PROSE_LANGUAGES.find((one) => one === tag);
}

/** Typed over the text, or copied from it to an empty page. */
export type ProseForm = (typeof PROSE_FORMS)[number];

/** A timed test on prose, as employers give them. It is always under the free rule, without which there is no net speed. */
export interface ProseTest {
  readonly seconds: number;
  readonly form: ProseForm;
  /** Left out, it is English. */
  readonly language?: ProseLanguage;
  readonly isBare: boolean;
  readonly seed: string | undefined;
  /** Its text has been typed before, so it sets no record. */
  readonly isRepeat?: boolean;
}

export const USUAL_PROSE_TEST: ProseTest = {
  seconds: 60,
  form: "running",
  isBare: false,
  seed: undefined,
};

/** All that makes two of them comparable. */
export type ProseTerms = Pick<ProseTest, "seconds" | "form" | "language">;

/** Personal bests are stored under it, so its form must not change. */
export function proseKind({ form, seconds, language }: ProseTerms): string {
  return `prose:${form}:${seconds}${language ? `:@${language}` : ""}`;
}

export function proseOfKind(kind: string): ProseTerms | undefined {
  const [, named, seconds, tag] =
    /^prose:(\w+):(\d+)(?::@(\w+))?$/.exec(kind) ?? [];
  const form = PROSE_FORMS.find((one) => one === named);
  const language = proseLanguageOf(tag);
  return (
    form && { form, seconds: Number(seconds), ...(language && { language }) }
  );
}
