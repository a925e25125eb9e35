import type { FullResult } from "../../assignments/model/result";
import { dayAt } from "../../../core/days";
import { hashOf } from "../../../core/hash";
import { DAY } from "../../../core/time";
import type { Contest } from "./contest";
import type { Person, RoomGame } from "./messages";
import type { Seat } from "./seats";

export interface Entrant {
  readonly seat: Seat;
  /** As they were at the start. */
  readonly person: Person;
  readonly earlier: number | undefined;
}

export interface RoomRound {
  readonly id: string;
  readonly kind: RoomGame["kind"];
  readonly contest: Contest;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  entrants: readonly Entrant[];
}

export interface Delivery {
  readonly results: FullResult[];
  readonly withdrawn: FullResult[];
}

/** What the gradebook files a round's results under. */
export function briefIdOf(round: string): string {
  return `room-${round}`;
}

function resultOf(
  { id, contest, startedAt }: RoomRound,
  { seat, person }: Entrant,
  now: number,
): FullResult | undefined {
  const work = contest.workOf(seat.id);
  return (
    work && {
      name: person.name,
      at: startedAt,
      // The host's page puts its own calendar's day in place of this one.
      day: dayAt(Math.floor(startedAt / DAY)),
      code: "",
      brief: {
        id: briefIdOf(id),
        title: contest.title,
        targets: {},
        tasks: 1,
        texts: hashOf(id),
        rules: 0,
      },
      tries: 1,
      ...work,
      // A seat's key is its secret.
      by: hashOf(seat.key).toString(36),
      ...(contest.figuresOf(seat.id, now).isSpoiled && { isSpoiled: true }),
    }
  );
}

/** The server files the results of the seats that it kept for a class, and the host gets no copy that erasing would miss. */
export type Recipient = "host" | "server";

/** Begins the key of such a seat. */
export const KEPT_SEAT = "kept-";

function recipientOf({ seat }: Entrant): Recipient {
  return seat.key.startsWith(KEPT_SEAT) ? "server" : "host";
}

/** Keeps track of which results each recipient has been sent. The host is no pupil, and has none. */
export class Ledger {
  /** Each is a replay of a journal, so it is made once. */
  readonly #made = new WeakMap<
    Entrant,
    { readonly revision: string; readonly result: FullResult | undefined }
  >();
  readonly #sent = { host: new WeakSet(), server: new WeakSet() };
  readonly #withdrawn: Record<Recipient, FullResult[]> = {
    host: [],
    server: [],
  };

  /** For a host who has come back, and may have missed some. */
  forgetSent(): void {
    this.#sent.host = new WeakSet();
  }

  withdraw(entrant: Entrant): void {
    const { result } = this.#made.get(entrant) ?? {};
    if (result) this.#withdrawn[recipientOf(entrant)].push(result);
  }

  /** What is new since it was last asked, if anything. */
  collect(
    rounds: readonly RoomRound[],
    now: number,
    to: Recipient,
  ): Delivery | undefined {
    const results: FullResult[] = [];
    for (const round of rounds)
      for (const entrant of round.entrants) {
        if (recipientOf(entrant) !== to) continue;
        const revision = round.contest.revisionOf(entrant.seat.id);
        if (revision === undefined || entrant.seat.role === "host") continue;
        if (this.#made.get(entrant)?.revision !== revision)
          this.#made.set(entrant, {
            revision,
            result: resultOf(round, entrant, now),
          });
        const { result } = this.#made.get(entrant) ?? {};
        if (result && !this.#sent[to].has(result)) results.push(result);
      }
    for (const result of results) this.#sent[to].add(result);
    const withdrawn = this.#withdrawn[to].splice(0);
    return results.length + withdrawn.length > 0
      ? { results, withdrawn }
      : undefined;
  }
}
