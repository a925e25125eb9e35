export interface Stroke {
  readonly typed: string;
  /** Whole milliseconds since the previous stroke; 0 for a text's first. */
  readonly gap: number;
}

export interface Learner {
  /** Practises, and so learns. After a wrong key the same character is tried again. */
  type(text: string): Stroke[];
  /** The expected WPM, counting time lost to errors, with no noise and no learning. */
  speedOn(text: string): number;
  rest(days: number): void;
}

export interface Tutor {
  nextText(): string;
  /** `at` is when the text was finished, in simulated milliseconds since 1970. */
  observe(text: string, strokes: readonly Stroke[], at: number): void;
}
