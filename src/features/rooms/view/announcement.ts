import { plural, t } from "@lingui/core/macro";
import { formatCount } from "../../../i18n/format";
import { teaching } from "../../../i18n/teaching";
import { sentenceOf } from "../../grammar/model/pattern";
import type {
  Placing,
  RoomView,
  RoundView,
  VersusView,
} from "../model/messages";
import { podiumOf } from "../model/placings";
import {
  meritInWords,
  nameOf,
  rankInWords,
  verdictOn,
  votesInWords,
} from "./words";

function ownFigureAloud({ kind }: RoundView, { figure }: Placing): string {
  const count = Math.round(figure);
  return kind === "race"
    ? t`You have ${{ speed: formatCount(count) }} WPM.`
    : plural(count, { one: "You have # point.", other: "You have # points." });
}

function resultsAloud(
  { ranking, self }: RoomView,
  round: RoundView,
  placings: readonly Placing[],
): string[] {
  const own = placings.find(({ player }) => player === self);
  const podium = (ranking === "hidden" ? [] : podiumOf(placings)).map(
    (placing, index) => {
      const rank = formatCount(index + 1);
      const name = nameOf(placing.player, placing.name);
      const merit = meritInWords(round, ranking, placing);
      return t`${rank}, ${name}, ${merit}.`;
    },
  );
  return [
    t`The round is over.`,
    ...podium,
    own ? rankInWords(round, own) || ownFigureAloud(round, own) : "",
  ];
}

function questionAloud(versus: VersusView, isPlaying: boolean): string[] {
  const { question, closed } = versus;
  if (question === undefined) return [t`Get ready for the first question.`];
  if (closed)
    return [
      isPlaying ? verdictOn(versus) : votesInWords(versus),
      t`The answer is “${{ answer: question.options[closed.right] ?? "" }}”.`,
      teaching(closed.rule),
    ];
  const [number = "", questions = ""] = [versus.number + 1, versus.of].map(
    formatCount,
  );
  return [
    t`Question ${number} of ${questions}.`,
    question.context ?? "",
    sentenceOf(
      { ...question, answers: [] },
      t({ message: "blank", context: "Read aloud for the gap in a sentence" }),
    ),
    ...question.options.map(
      (option, index) => t`${{ key: formatCount(index + 1) }}: ${option}.`,
    ),
  ];
}

/** What a screen reader is told. It changes only when the room takes a turn, and never with a lane or a clock. */
export function announcementOf(view: RoomView, hasStarted: boolean): string {
  const { round, self = -1 } = view;
  if (round === undefined) return t`The room is between rounds.`;
  const sentences = round.placings
    ? resultsAloud(view, round, round.placings)
    : round.kind === "versus"
      ? questionAloud(round, round.players.includes(self))
      : [hasStarted ? t`Go!` : t`Get ready: the race starts in three seconds.`];
  return sentences.filter(Boolean).join(" ");
}
