import type { Client } from "@colyseus/core";
import type { Referee } from "../features/rooms/model/referee";
import {
  BEAT_EVERY,
  CHANNEL,
  type Lane,
  type News,
} from "../features/rooms/model/messages";
import type { Delivery } from "../features/rooms/model/ledger";
import type { Seat } from "../features/rooms/model/seats";

export type Broadcast = (news: News, except: Client[]) => void;

export function tell(client: Client, news: News): void {
  client.send(CHANNEL, news);
}

function withoutStatus([player, progress, figure]: Lane): Lane {
  return [player, progress, figure, undefined];
}

/** Tells a room's clients what has changed since it last did. */
export class Herald {
  /** Those whose view is out of date. */
  readonly stale: Set<Client> = new Set();
  readonly #told = new Map<number, string>();
  #step = "";
  #spokeAt = 0;

  constructor(
    readonly referee: Referee,
    readonly seated: ReadonlyMap<Client, Seat>,
    readonly broadcast: Broadcast,
    readonly classAddress: string | undefined,
    readonly onResults: (delivery: Delivery) => void,
  ) {}

  staleForAll(): void {
    for (const client of this.seated.keys()) this.stale.add(client);
  }

  #lanesFor({ role, id }: Seat, lanes: readonly Lane[]): Lane[] {
    if (role === "host") return [...lanes];
    return lanes
      .filter(([player]) => this.referee.ranking !== "hidden" || player === id)
      .map(withoutStatus);
  }

  /** The host's page keeps each result as it arrives, so that none depends on the room lasting. */
  deliverResults(now: number): void {
    const [host] =
      [...this.seated].find(([, { role }]) => role === "host") ?? [];
    const delivery = host && this.referee.collect(now);
    if (delivery) tell(host, { kind: "results", ...delivery });
    const own = this.referee.collect(now, "server");
    if (own) this.onResults(own);
  }

  speak(now: number): void {
    this.deliverResults(now);
    const { referee, seated, classAddress } = this;
    if (referee.step !== this.#step) this.staleForAll();
    this.#step = referee.step;
    const lanes = referee.lanes(now);
    for (const client of this.stale) {
      const seat = seated.get(client);
      if (seat)
        tell(client, {
          kind: "view",
          view: {
            ...referee.viewFor(seat, now),
            ...(seat.role !== "player" && { classAddress }),
          },
          lanes: this.#lanesFor(seat, lanes),
        });
    }
    this.stale.clear();

    const changed = lanes.filter(
      (lane) => this.#told.get(lane[0]) !== lane.join(),
    );
    if (changed.length === 0 && now - this.#spokeAt < BEAT_EVERY) return;
    for (const lane of changed) this.#told.set(lane[0], lane.join());
    this.#spokeAt = now;
    // One message, encoded once, serves all who are shown the same.
    const apart = [...seated].filter(
      ([, { role }]) => role === "host" || referee.ranking === "hidden",
    );
    for (const [client, seat] of apart)
      tell(client, { kind: "lanes", lanes: this.#lanesFor(seat, changed) });
    this.broadcast(
      { kind: "lanes", lanes: changed.map(withoutStatus) },
      apart.map(([client]) => client),
    );
  }
}
