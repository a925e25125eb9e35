import type { ExtractorType } from "@lingui/conf";

const TEACHING_FILE =
  /\/content\/(english\/(units\/|course|levels)|languages\/\w*(course|Method|Stages)|schemes\/\w+\.json|year\.ts)/i;
const WORDING =
  /\b(?:title|summary|name|note|aim|show|watch|\w*[tT]ip)"?:\s*("(?:[^"\\]|\\.)+")/g;

/** Finds the titles and tips in `content`, which has no macros. `i18n/teaching.ts` looks them up. */
export const teachingExtractor: ExtractorType = {
  match: (file) => TEACHING_FILE.test(file.replaceAll("\\", "/")),
  extract(file, code, onMessage): void {
    for (const { 1: literal = "", index } of code.matchAll(WORDING))
      // Without a context, gettext takes it for a copy of a view's message in the same words.
      onMessage({
        context: "teaching",
        id: JSON.parse(literal) as string,
        // The catalog is sorted by this, and a tie would fall another way in each run.
        origin: [file, index],
      });
  },
};
