export const PROSE_FORMS = ["running", "copy"] as const;
/** The lengths that employers set. */
export const PROSE_MINUTES = [1, 2, 3, 5, 10] as const;

/** Typed over the text, or copied from it to an empty page. */
export type ProseForm = (typeof PROSE_FORMS)[number];

/** A timed test on prose, as employers give them. It is always under the free rule, without which there is no net speed. */
export interface ProseTest {
  readonly seconds: number;
  readonly form: ProseForm;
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
export type ProseTerms = Pick<ProseTest, "seconds" | "form">;

/** Personal bests are stored under it, so its form must not change. */
export function proseKind({ form, seconds }: ProseTerms): string {
  return `prose:${form}:${seconds}`;
}

export function proseOfKind(kind: string): ProseTerms | undefined {
  const [, named, seconds] = /^prose:(\w+):(\d+)$/.exec(kind) ?? [];
  const form = PROSE_FORMS.find((one) => one === named);
  return form && { form, seconds: Number(seconds) };
}
