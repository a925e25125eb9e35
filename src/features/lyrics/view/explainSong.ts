import { plural, t } from "@lingui/core/macro";
import { shortened } from "../../../core/typing/title";
import { formatCount } from "../../../i18n/format";
import { explain } from "../../../i18n/refusals";
import type { SongRefusal } from "../model/refusals";

const LONGEST_QUOTE = 40;

function aboutFile(name: string, cause: string): string {
  return t`${name}: ${cause}`;
}

/** What happened, and what to do. */
export function explainSong({ reason }: SongRefusal): string {
  switch (reason.code) {
    case "song-too-long":
      return t`A song is at most ${plural({ most: reason.most }, { one: "# character", other: "# characters" })}, and this is longer. Split it into parts.`;
    case "song-empty":
      return t`There is nothing to play in this text. Use one with some words.`;
    case "song-not-here":
      return t`This song is not in this browser. A song stays where it was made: open its step files here.`;
    case "dictionary-unfetched":
      return t`The dictionary for this language could not be fetched. Check your connection, and try again.`;
    case "translation-mismatch": {
      const [translated, lines] = [
        formatCount(reason.translated),
        formatCount(reason.lines),
      ];
      return t`The translation must match the lyrics line for line, but it has ${translated} and they have ${lines}. Empty lines do not count.`;
    }
    case "too-many-files":
      return t`Open the files of one song at a time: at most ${{ most: formatCount(reason.most) }}.`;
    case "too-many-companions": {
      const { most } = reason;
      return plural(most, {
        one: "A song has at most # companion file.",
        other: "A song has at most # companion files.",
      });
    }
    case "two-audio-files":
      return t`A song has one audio file. Open one at a time.`;
    case "two-timed-files":
      return t`A song has one timed file. Open one at a time.`;
    case "not-one-base":
      return t`Exactly one of the files must be the steps.`;
    case "audio-without-words":
      return t`Audio needs words to go with it. Open it with its step files or its .lrc file, or choose a song and open the audio there.`;
    case "neither-audio-nor-times":
      return t`This is neither audio nor an .lrc file with times. Step files are opened under All songs.`;
    case "no-timed-lines":
      return t`This file has no timed lines. Each should start with a time, such as [00:12.50].`;
    case "audio-unplayable":
      return t`This browser cannot play ${{ name: reason.name }}. Try an MP3 or WAV file.`;
    case "no-steps":
      return t`${{ name: reason.name }} has no steps. Write one label a line, with a blank line after each phrase.`;
    case "other-words":
      return t`The words of this timed file are not those of “${{ title: reason.title }}”. Open it by itself to make a new song.`;
    case "entry-without-step": {
      const { name, line, base } = reason;
      const entry = shortened(reason.entry, LONGEST_QUOTE);
      return reason.hasBaseEnded
        ? t`${name}, line ${line}: “${entry}” has no step beside it, since ${base} has ended by then. The files must match line for line.`
        : t`${name}, line ${line}: “${entry}” has no step beside it, since ${base} is blank on that line. The files must match line for line.`;
    }
    case "file-not-text":
      return aboutFile(reason.name, explain(reason.cause));
    case "file-refused":
      return aboutFile(reason.name, explainSong(reason.cause));
  }
}
