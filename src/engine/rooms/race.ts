import { partOf, type FullResult } from "../assignments/result";
import { FORMAT_VERSION } from "../history/version";
import { Refusal } from "../refusal";
import { packEntry, unpackLog, type Entry } from "../round/log";
import { applyEntry, replay, type Progress } from "../round/replay";
import { MINUTE, ms, SECOND } from "../time";
import { accuracy, wpm } from "../typing/figures";
import type { Passage } from "../typing/passage";
import {
  BACKSPACE,
  DELETE_WORD,
  RULES_VERSION,
  SKIP_CHARACTER,
  typing,
  type TypingState,
} from "../typing/typing";
import { COUNTDOWN, type Contest, type Standing } from "./contest";
import { LONGEST_JOURNAL, type Move } from "./messages";
import { RACE_RULE } from "./raceText";

/** A client's clock starts after the server's, so it can be ahead only by drift. */
const MOST_AHEAD = 500;
/** A finish counts from no earlier than this before the server heard of it. */
const MOST_BEHIND = 2000;
const STUCK = { after: 8 * SECOND, misses: 5 } as const;
/** Time for eight words a minute, within bounds. */
const LIMIT = {
  aCharacter: 1.5 * SECOND,
  least: 2 * MINUTE,
  most: 20 * MINUTE,
} as const;

const DAMAGED = new Refusal(
  "The server could not read your typing, so the rest of it is not counted.",
);
const AHEAD = new Refusal(
  "Your typing’s times are ahead of the server’s clock, so the rest of it is not counted.",
);
const TOO_LONG = new Refusal(
  "That is more keys than a race takes, so the rest are not counted.",
);

interface Racer {
  progress: Progress<TypingState>;
  log: string;
  /** In the race's time. */
  movedAt: number;
  endedAt?: number;
  isRefused?: boolean;
}

function isKey({ input, position }: Entry): boolean {
  return (
    position === undefined &&
    (input === undefined ||
      /^.$/su.test(input) ||
      [BACKSPACE, DELETE_WORD, SKIP_CHARACTER].includes(input))
  );
}

export class Race implements Contest {
  readonly #racers: ReadonlyMap<number, Racer>;
  readonly #zero: number;
  #endedAt: number | undefined;

  constructor(
    readonly title: string,
    readonly passage: Passage,
    players: readonly number[],
    now: number,
  ) {
    const progress = replay(typing, { passage, rule: RACE_RULE }, "");
    this.#racers = new Map(
      players.map((player) => [player, { progress, log: "", movedAt: 0 }]),
    );
    this.#zero = now + COUNTDOWN;
  }

  get isOver(): boolean {
    return this.#endedAt !== undefined;
  }

  get step(): string {
    return this.isOver ? "over" : "running";
  }

  take(player: number, move: Move, now: number): Refusal | undefined {
    const racer = this.#racers.get(player);
    if (
      move.kind !== "keys" ||
      !racer ||
      racer.isRefused ||
      this.isOver ||
      move.from > racer.log.length
    )
      return undefined;
    let refusal: Refusal | undefined;
    try {
      refusal = this.#score(
        racer,
        move.log.slice(racer.log.length - move.from),
        now - this.#zero,
      );
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      refusal = DAMAGED;
    }
    racer.isRefused = refusal !== undefined;
    return refusal;
  }

  #score(racer: Racer, log: string, elapsed: number): Refusal | undefined {
    if (racer.log.length + log.length > LONGEST_JOURNAL) return TOO_LONG;
    for (const entry of unpackLog(log)) {
      if (racer.endedAt !== undefined || entry.mark === "end") break;
      if (entry.mark !== undefined || !isKey(entry)) return DAMAGED;
      if (
        elapsed < 0 ||
        racer.progress.active + entry.gap > elapsed + MOST_AHEAD
      )
        return AHEAD;
      const before = racer.progress.state.place.correct;
      racer.progress = applyEntry(typing, racer.progress, entry);
      racer.log += packEntry(entry);
      const { state, active } = racer.progress;
      if (state.place.correct > before) racer.movedAt = elapsed;
      if (state.place.isAtEnd)
        racer.endedAt = Math.max(active, elapsed - MOST_BEHIND);
    }
    return undefined;
  }

  advance(now: number): void {
    this.#endedAt ??= Math.max(0, now - this.#zero);
  }

  tick(now: number, awaited: readonly number[]): void {
    const limit = Math.min(
      Math.max(this.passage.text.length * LIMIT.aCharacter, LIMIT.least),
      LIMIT.most,
    );
    if (
      now - this.#zero > limit ||
      awaited.every((player) => this.#racers.get(player)?.endedAt !== undefined)
    )
      this.advance(now);
  }

  /** Someone who has not finished is timed to the race's end. */
  #timeOf({ endedAt, progress }: Racer): number {
    return Math.max(endedAt ?? this.#endedAt ?? 0, progress.active);
  }

  standingOf(player: number, now: number): Standing {
    const racer = this.#racers.get(player);
    if (racer === undefined) throw new RangeError("No such racer");
    const { state } = racer.progress;
    const time = this.#timeOf(racer);
    const isStuck =
      now - this.#zero - racer.movedAt > STUCK.after ||
      state.missesInARow >= STUCK.misses;
    return {
      progress: state.place.isAtEnd
        ? 1
        : state.place.cursor / this.passage.text.length,
      figure: wpm({ correct: state.place.correct, active: ms(time) }),
      merit: state.place.correct / Math.max(time, 1),
      time,
      accuracy: accuracy(state),
      status: state.place.isAtEnd ? "done" : isStuck ? "stuck" : "racing",
    };
  }

  viewFor(
    player: number | undefined,
    now: number,
  ): ReturnType<Contest["viewFor"]> {
    return {
      kind: "race",
      elapsed: now - this.#zero,
      passage: this.passage,
      log: this.#racers.get(player ?? -1)?.log ?? "",
    };
  }

  workOf(player: number): Pick<FullResult, "parts"> | undefined {
    const racer = this.#racers.get(player);
    if (!racer?.log) return undefined;
    const log =
      racer.log +
      packEntry({
        gap: ms(this.#timeOf(racer) - racer.progress.active),
        mark: "end",
      });
    const rules = {
      version: RULES_VERSION,
      rule: RACE_RULE,
      pausesOnBlur: false,
    } as const;
    const part = partOf(
      {
        version: FORMAT_VERSION,
        id: "",
        profile: "",
        activity: "typing",
        layout: "",
        rules,
        content: this.passage,
        log,
      },
      0,
    );
    return {
      parts: [racer.endedAt === undefined ? { ...part, from: 0 } : part],
    };
  }
}
