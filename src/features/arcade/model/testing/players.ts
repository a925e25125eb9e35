import { corpus } from "../../../../core/content/english/corpus";
import { pick, seededRandom, type Random } from "../../../../core/random";
import { applyEntry, type Progress } from "../../../../core/round/replay";
import { Player } from "../../../../core/round/testing/player";
import { ms } from "../../../../core/time";
import { contentFor, type Entrant } from "../content";
import type { ArcadeContent, ArcadeOrder } from "../formats";
import type { ArcadeGame, ArcadeState } from "../game";

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export function dealt<State extends ArcadeState>(
  game: ArcadeGame<State>,
  order: ArcadeOrder,
  seed = 1,
  entrant: Partial<Entrant> = {},
) {
  return contentFor(game as unknown as ArcadeGame, order, {
    keys: Array.from(order.keys),
    weak: [],
    corpus,
    random: seededRandom(seed),
    layout: "us",
    usualTime: 0,
    progress: { isUntimed: false },
    ...entrant,
  });
}

/** A round on the real chart, with these very targets and a pace of a key a second. */
export function roundOf<State extends ArcadeState>(
  game: ArcadeGame<State>,
  targets: string,
  more: Partial<ArcadeContent> = {},
) {
  const setup: ArcadeContent = {
    game: game.rules.name,
    order: { keys: "" },
    layout: "us",
    targets,
    pace: 1000,
    limit: game.rules.hasTimer ? "on" : "none",
    ...more,
  };
  const activity = game.activityFor(setup);
  return new Player({ activity, setup, pausesOnBlur: true });
}

/** Given the key that is wanted, what they press and how many milliseconds it takes. */
export type Hands = (wanted: string) => [key: string, wait: number];

export const paceOf = (wpm: number) => 12_000 / wpm;

/** Uneven, and wrong about one key in twenty. */
export function careful(wpm: number, random: Random): Hands {
  return (wanted) => [
    random() < 0.05 ? "§" : wanted,
    paceOf(wpm) * (0.5 + random()),
  ];
}

/** Those who never look, and know only which keys the game uses. */
export function mashers(keys: string, wpm: number, random: Random): Hands[] {
  const all = Array.from(keys);
  let turn = 0;
  return [
    () => [pick(random, all), 60],
    () => [all[turn++ % all.length]!, 60],
    () => [pick(random, all), paceOf(wpm)],
  ];
}

/** Plays to the end by the scorer's own step, which is far quicker than the chart. */
export function playOut<State extends ArcadeState>(
  game: ArcadeGame<State>,
  content: ArcadeContent,
  hands: Hands,
): State {
  const activity = game.activityFor(content);
  let now: Progress<State> = {
    state: activity.start(content),
    active: ms(0),
    pauses: 0,
    isResuming: false,
  };
  const isOver = () => activity.status(now.state) === "finished";
  const deadline = () => activity.deadline?.(now.state) ?? Infinity;
  while (!isOver()) {
    const [input, wait] = hands(activity.expected!(now.state)!);
    const at = ms(now.state.run.attempts === 0 ? 0 : now.active + wait);
    while (deadline() <= at)
      now = applyEntry(activity, now, {
        mark: "expire",
        gap: ms(deadline() - now.active),
      });
    if (!isOver())
      now = applyEntry(activity, now, { input, gap: ms(at - now.active) });
  }
  return now.state;
}
