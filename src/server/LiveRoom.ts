import { ServerError, type Client } from "@colyseus/core";
import { unwantedStrings } from "../core/content/english/unwanted";
import { CLUSTERS } from "../features/grammar/content/clusters";
import { read } from "../core/history/read";
import { Refusal } from "../core/refusal";
import { Referee } from "../features/rooms/model/referee";
import { carryOut } from "../features/rooms/model/commands";
import type { Delivery } from "../features/rooms/model/ledger";
import { whyLapsed } from "../features/rooms/model/lease";
import {
  CHANNEL,
  REFUSED,
  ticketFormat,
  type Command,
  type Request,
  type Ticket,
} from "../features/rooms/model/messages";
import {
  packReason,
  type ServerReason,
  type ServerRefusal,
} from "../features/rooms/model/reasons";
import { Seats, type Seat } from "../features/rooms/model/seats";
import { secretKey, secretRandom } from "./chance";
import { claimCode, openers, releaseCode } from "./codes";
import { GuardedRoom, UNREADABLE } from "./GuardedRoom";
import { Herald, tell } from "./Herald";

export interface Opening extends Ticket {
  /** The address that the host came from. */
  readonly opener: string;
  readonly classAddress?: string;
  /** Told of each result, whether or not the host is there. */
  readonly onResults?: (room: string, delivery: Delivery) => unknown;
}

/** In milliseconds. An update waits half of this on average. */
const TICK = 60;

const MOST_SCREENS = 3;

const now = (): number => Math.round(performance.now());

/** A room's connections: it carries messages between its seats and its referee. */
export class LiveRoom extends GuardedRoom {
  override autoDispose: boolean = false;
  readonly #seated = new Map<Client, Seat>();

  #referee!: Referee;
  #herald!: Herald;
  #usedAt = now();

  #wasEntered = false;
  #isClosed = false;

  override async onCreate({
    key,
    opener,
    classAddress,
    onResults,
  }: Opening): Promise<void> {
    this.roomId = await claimCode(this.presence, opener);
    this.#referee = new Referee(
      new Seats(key, secretKey(), unwantedStrings, now()),
      CLUSTERS,
      secretRandom,
    );
    this.#herald = new Herald(
      this.#referee,
      this.#seated,
      (news, except) => this.broadcast(CHANNEL, news, { except }),
      classAddress,
      (delivery) => void onResults?.(this.roomId, delivery),
    );
    this.patchRate = 0;
    this.startListening();
    this.setSimulationInterval(() => this.#tick(), TICK);
  }

  /** Called from any process, for someone whose address has guessed too many codes. */
  expects(key: string, address: string): boolean {
    return this.#referee.seats.has(key) || openers.get(this.roomId) === address;
  }

  /** Gives whether it did. */
  closeIfEmpty(): boolean {
    const isEmpty =
      this.#seated.size === 0 && this.#referee.seats.players.length === 0;
    if (isEmpty) this.#close({ code: "room-empty" });
    return isEmpty;
  }

  override onJoin(client: Client, options: unknown): void {
    const ticket = read(ticketFormat, options);
    const seat = ticket ? this.#referee.seats.enter(ticket) : UNREADABLE;
    if (seat instanceof Refusal)
      throw new ServerError(REFUSED, packReason(seat.reason));
    const others = this.#clientsOf(seat);
    this.#seated.set(client, seat);
    for (const other of seat.role === "screen"
      ? others.slice(0, 1 - MOST_SCREENS)
      : others)
      this.dismiss(other, { code: "open-elsewhere" }, true);
    this.#wasEntered = true;
    this.#referee.noteConnection(seat, true, now());
    this.#herald.staleForAll();
  }

  override onLeave(client: Client): void {
    const seat = this.#seated.get(client);
    this.#seated.delete(client);
    if (seat === undefined || this.#clientsOf(seat).length > 0) return;
    seat.droppedAt = now();
    this.#referee.noteConnection(seat, false, now());
    this.#herald.staleForAll();
  }

  override onBeforeShutdown(): void {
    this.#close({ code: "server-stopped" });
  }

  override onDispose(): void {
    releaseCode(this.presence, this.roomId);
  }

  #clientsOf(seat: Seat | undefined): Client[] {
    return [...this.#seated]
      .filter(([, own]) => own === seat)
      .map(([client]) => client);
  }

  protected dismiss(
    client: Client,
    reason: ServerReason,
    mayReturn: boolean = false,
  ): void {
    tell(client, { kind: "closed", reason, mayReturn });
    this.onLeave(client);
    client.leave();
  }

  #close(reason: ServerReason): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#referee.toLobby(now());
    this.#herald.deliverResults(now());
    this.broadcast(CHANNEL, { kind: "closed", reason });
    void this.disconnect();
  }

  #tick(): void {
    const at = now();
    const { seats } = this.#referee;
    const lapse = whyLapsed(
      {
        usedAt: this.#usedAt,
        hostDroppedAt: seats.host.droppedAt,
        wasEntered: this.#wasEntered,
      },
      at,
    );
    if (lapse !== undefined) return this.#close(lapse);
    if (seats.freeAbandoned(at)) this.#herald.staleForAll();
    this.#referee.tick(at);
    this.#herald.speak(at);
  }

  protected hear(client: Client, request: Request | ServerRefusal): void {
    const seat = this.#seated.get(client);
    if (seat === undefined) return;
    const refusal =
      request instanceof Refusal ? request : this.#act(client, seat, request);
    if (refusal) tell(client, { kind: "refusal", reason: refusal.reason });
  }

  #act(
    client: Client,
    seat: Seat,
    request: Request,
  ): ServerRefusal | undefined {
    switch (request.kind) {
      case "away":
        seat.isAway = request.isAway;
        return undefined;
      case "leave":
        this.#referee.seats.vacate(seat, false);
        this.dismiss(client, { code: "left" });
        return undefined;
      case "answer":
        // The view tells the player that their answer is in.
        this.#herald.stale.add(client);
        return this.#referee.take(seat, request, now());
      case "keys":
        return this.#referee.take(seat, request, now());
      default:
        if (seat.role !== "host") return new Refusal({ code: "not-the-host" });
        this.#usedAt = now();
        this.#herald.staleForAll();
        return this.#obey(request);
    }
  }

  #obey(command: Command): ServerRefusal | undefined {
    const referee = this.#referee;
    switch (command.kind) {
      case "remove": {
        const seat = referee.remove(command.player);
        for (const client of this.#clientsOf(seat))
          this.dismiss(client, { code: "removed" });
        return;
      }
      case "close":
        this.#close({ code: "host-closed" });
        return;
      default:
        return carryOut(referee, command, secretKey, now(), Date.now());
    }
  }
}
