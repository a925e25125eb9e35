import { t } from "@lingui/core/macro";
import { hasPoints } from "../../../core/games/game";
import { creditedTally, gamesAlone } from "../../assignments/model/effort";
import {
  percentCell,
  writeCsv,
  type Cell,
} from "../../../core/tables/writeCsv";
import { grossKph, netKph } from "../../../core/games/keyed";
import { charactersAMinute } from "../../../core/games/committed";
import { SECOND } from "../../../core/time";
import { accuracy, netWpm, rawWpm, wpm } from "../../../core/typing/figures";
import { flagInWords, statusInWords } from "./entryInWords";
import type { Column } from "../model/columns";
import type { Entry, Pupil, Sheet } from "../model/sheet";
import { troubleInWords } from "../../../play/game/pages";
import { shownTitle } from "../../assignments/view/shownTitle";

const headings = (): string[] => [
  t`Pupil`,
  t`Class`,
  t`Assignment`,
  t`Status`,
  t`Date`,
  t`WPM`,
  t`Accuracy (%)`,
  t`Attempts`,
  t`Errors`,
  t`Active seconds`,
  t`Tries`,
  t`Pauses`,
  t`Notes`,
  t`Resume code`,
];

/** Only a gradebook with games has them. */
const gameHeadings = (): string[] => [
  t`Game score`,
  t`Game accuracy (%)`,
  t`Game mistakes`,
];

/** Only a gradebook with ten-key has them. */
const keyedHeadings = (): string[] => [
  t`Net keystrokes an hour`,
  t`Gross keystrokes an hour`,
  t`Digits off the number pad`,
];

function cellsOf({
  result: { mark },
  status,
  day,
  isLate,
  sentOn,
  isEarlier,
  bettered,
  flags,
}: Entry): Cell[] {
  const { tally } = mark;
  const notes = [
    ...(isLate ? [t`Late.`] : []),
    ...(sentOn ? [t`Typed on time, and sent on ${sentOn}.`] : []),
    ...(bettered
      ? [t`A better try was made on ${{ day: bettered.mark.day }}.`]
      : []),
    ...(isEarlier ? [t`Set an earlier version.`] : []),
    ...(mark.hasReplay ? [] : [t`No replay.`]),
    ...flags.map(flagInWords),
  ];
  return [
    statusInWords(status),
    day,
    gamesAlone(mark) ? undefined : wpm(creditedTally(mark)),
    percentCell(accuracy(tally)),
    tally.attempts,
    tally.errors,
    tally.active / SECOND,
    mark.tries,
    mark.pauses,
    notes.join(" "),
    // A code of digits alone would be taken for a number.
    mark.code && t`Code ${{ code: mark.code }}`,
  ];
}

function gameCellsOf(entry: Entry | undefined): Cell[] {
  const { games, troubles = [] } = entry?.result.mark ?? {};
  return [
    games && hasPoints(games) ? games.score : undefined,
    games && percentCell(accuracy(games)),
    troubles.map(([game, name]) => troubleInWords(game, name)).join("; "),
  ];
}

function keyedCellsOf(entry: Entry | undefined): Cell[] {
  const keyed = entry?.result.mark.games?.keyed;
  return [keyed && netKph(keyed), keyed && grossKph(keyed), keyed?.offPad];
}

function cpmCellOf(entry: Entry | undefined): Cell {
  const written = entry?.result.mark.games?.written;
  return written && charactersAMinute(written);
}

/** Only a gradebook with tests on prose has them. */
const proseHeadings = (): string[] => [
  t`Gross WPM`,
  t`Net WPM`,
  t`Errors left in`,
];

function proseCellsOf(entry: Entry | undefined): Cell[] {
  const prose = entry?.result.mark.prose;
  return [prose && rawWpm(prose), prose && netWpm(prose), prose?.uncorrected];
}

/** A row for each pupil's best result in each assignment, and for each that the roster lacks. */
export function gradebookCsv(
  className: string,
  { pupils, columns }: Sheet,
  askedOf = ({
    best,
    isOnRoster,
  }: Pupil): readonly Pick<Column, "id" | "title">[] =>
    isOnRoster ? columns : [...best.values()].map(({ column }) => column),
): string {
  const lacking = headings()
    .slice(3)
    .map((_, index) => (index === 0 ? t`Not handed in` : undefined));
  const hasProse = pupils.some(({ best }) =>
    [...best.values()].some(({ result }) => result.mark.prose),
  );
  const hasGames = pupils.some(({ games }) => games);
  const hasKeyed = pupils.some(({ games }) => games?.keyed);
  const hasWritten = pupils.some(({ games }) => games?.written);
  const rows = pupils.flatMap((pupil) =>
    askedOf(pupil).map(({ id, title }) => {
      const { name, best } = pupil;
      const entry = best.get(id);
      return [
        name,
        className,
        shownTitle(title),
        ...(entry ? cellsOf(entry) : lacking),
        ...(hasProse ? proseCellsOf(entry) : []),
        ...(hasGames ? gameCellsOf(entry) : []),
        ...(hasKeyed ? keyedCellsOf(entry) : []),
        ...(hasWritten ? [cpmCellOf(entry)] : []),
      ];
    }),
  );
  return writeCsv(
    [
      [
        ...headings(),
        ...(hasProse ? proseHeadings() : []),
        ...(hasGames ? gameHeadings() : []),
        ...(hasKeyed ? keyedHeadings() : []),
        ...(hasWritten ? [t`Characters a minute`] : []),
      ],
      ...rows,
    ],
    navigator.language,
  );
}
