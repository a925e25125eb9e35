import { plural, t } from "@lingui/core/macro";
import { hasPoints } from "../../../core/games/game";
import {
  asJudged,
  creditedTally,
  gamesAlone,
  proseAlone,
  reachesKph,
  type Effort,
} from "../model/effort";
import {
  accuracy,
  netWpm,
  rawWpm,
  wpm,
  type Tally,
} from "../../../core/typing/figures";
import { netKph } from "../../../core/games/keyed";
import { charactersAMinute } from "../../../core/games/committed";
import { writtenIn } from "../../../core/games/written";
import { cpmFigure } from "../../../play/figures/committed";
import type { Targets } from "../../../core/links/typeLink";
import type { Rule } from "../../../core/typing/typing";
import { describeFigures, type Figure } from "../../../play/figures/describe";
import { formatCount, formatPercent } from "../../../i18n/format";
import { describeGame } from "../../../play/figures/game";
import { netKphFigure } from "../../../play/figures/keyed";
import { describeProse } from "../../../play/figures/prose";
import { verdictOn } from "../../../play/figures/verdict";

/** "24 WPM · 96.5%" */
export function tallyInBrief(tally: Tally): string {
  return t`${{ speed: formatCount(wpm(tally)) }} WPM · ${{ accuracy: formatPercent(accuracy(tally)) }}`;
}

/** "52 gross, 48 net WPM · 96.5%" for tests on prose, which follow any other typing. */
function typingInBrief(effort: Effort): string {
  const { tally, prose } = effort;
  if (prose === undefined) return tallyInBrief(tally);
  const speeds = t`${{ gross: formatCount(rawWpm(prose)) }} gross, ${{ net: formatCount(netWpm(prose)) }} net WPM`;
  return proseAlone(effort)
    ? `${speeds} · ${formatPercent(accuracy(prose))}`
    : t`${{ all: tallyInBrief(creditedTally(effort)) }} · on prose, ${speeds}`;
}

/** The same with any points or other speeds after it, or "240 points · 96.5%" for games alone. */
export function effortInBrief(effort: Effort): string {
  const { games } = effort;
  if (games === undefined) return typingInBrief(effort);
  const { score, keyed } = games;
  const written = writtenIn(games);
  const points = [
    hasPoints(games) && plural(score, { one: "# point", other: "# points" }),
    keyed && t`${{ speed: formatCount(netKph(keyed)) }} KPH`,
    written && t`${{ speed: formatCount(charactersAMinute(written)) }} CPM`,
  ]
    .filter(Boolean)
    .join(" · ");
  return gamesAlone(effort)
    ? `${points} · ${formatPercent(accuracy(games))}`
    : `${typingInBrief(effort)} · ${points}`;
}

export function describeEffort(effort: Effort, rule?: Rule): Figure[] {
  const prose = proseAlone(effort);
  if (prose) return describeProse(prose);
  const games = gamesAlone(effort);
  if (games) return describeGame(games, games.active);
  const keyed = effort.games?.keyed;
  const written = effort.games && writtenIn(effort.games);
  return [
    ...describeFigures(creditedTally(effort), rule),
    ...(keyed ? [netKphFigure(keyed)] : []),
    ...(written ? [cpmFigure(written)] : []),
  ];
}

function verdictOnKph(effort: Effort, targets: Targets): string {
  const [isMet, { kph = 0 }] = [reachesKph(effort, targets), targets];
  if (isMet === undefined) return "";
  return isMet
    ? t`The target of ${plural(kph, { one: "# net keystroke", other: "# net keystrokes" })} an hour is met.`
    : t`The target of ${plural(kph, { one: "# net keystroke", other: "# net keystrokes" })} an hour is not met yet.`;
}

/** Where prose has a part in the speed, it gives the figure that was judged. */
export function verdictOnEffort(effort: Effort, targets: Targets): string {
  const [tally, own] = asJudged(effort, targets);
  const speed = formatCount(wpm(tally));
  const isNet = effort.prose !== undefined && own.wpm !== undefined;
  return [
    isNet &&
      (proseAlone(effort)
        ? t`Prose is judged by its net speed, which is ${speed} WPM.`
        : t`With the prose at its net speed, all the typing comes to ${speed} WPM.`),
    verdictOn(tally, own),
    verdictOnKph(effort, targets),
  ]
    .filter(Boolean)
    .join(" ");
}
