import { Protocol, Room, ServerError, type Client } from "@colyseus/core";
import { unwantedStrings } from "../content/english/unwanted";
import { CLUSTERS } from "../content/grammar/clusters";
import { read } from "../engine/history/read";
import { Refusal } from "../engine/refusal";
import { Classroom } from "../engine/rooms/classroom";
import {
  CHANNEL,
  requestFormat,
  ticketFormat,
  type Command,
  type Request,
  type Ticket,
} from "../engine/rooms/messages";
import {
  HOST_WAITED_FOR,
  REMOVED,
  Seats,
  type Seat,
} from "../engine/rooms/seats";
import { MINUTE, SECOND } from "../engine/time";
import { secretKey, secretRandom } from "./chance";
import { claimCode, openers, releaseCode } from "./codes";
import { Herald, tell } from "./Herald";

export interface Opening extends Ticket {
  /** The address that the host came from. */
  readonly opener: string;
  readonly classAddress?: string;
}

export const REFUSED = 403;
/** In milliseconds. An update waits half of this on average. */
const TICK = 60;
/** A client sends at most 25 a second, and a stalled network may deliver ten seconds' worth at once. */
const MESSAGES = { most: 300, every: 5 * SECOND } as const;
const UNUSED_FOR = 120 * MINUTE;
const NEVER_ENTERED_FOR = MINUTE;
const MOST_SCREENS = 3;

const NOT_THE_HOST = new Refusal("Only the host can do that.");
const UNREADABLE = new Refusal(
  "The server could not read that message. Reload the page, in case Keystride has been updated.",
);
const TOO_FAST = `You were disconnected for sending over ${MESSAGES.most} messages in ${MESSAGES.every / SECOND} seconds. Reload the page to come back.`;

const now = (): number => Math.round(performance.now());

function parsed(json: Buffer): unknown {
  try {
    return JSON.parse(json.toString());
  } catch {
    return undefined;
  }
}

/** Carries a classroom's messages, and holds its limits. */
export class ClassRoom extends Room {
  override autoDispose: boolean = false;
  readonly #seated = new Map<Client, Seat>();
  readonly #sent = new Map<Client, number>();
  #classroom!: Classroom;
  #herald!: Herald;
  #usedAt = now();
  #collectedAt = -Infinity;
  #wasEntered = false;
  #isClosed = false;

  override async onCreate({
    key,
    opener,
    classAddress,
  }: Opening): Promise<void> {
    this.roomId = await claimCode(this.presence, opener);
    this.#classroom = new Classroom(
      new Seats(key, secretKey(), unwantedStrings, now()),
      CLUSTERS,
      secretRandom,
    );
    this.#herald = new Herald(
      this.#classroom,
      this.#seated,
      (news, except) => this.broadcast(CHANNEL, news, { except }),
      classAddress,
    );
    this.patchRate = 0;
    this.onMessage("*", (client, _, json: Buffer) => this.#hear(client, json));
    this.clock.setInterval(() => this.#sent.clear(), MESSAGES.every);
    this.setSimulationInterval(() => this.#tick(), TICK);
  }

  /** Without it, Colyseus ends the process, and every other room, at an error in this one. */
  override onUncaughtException(error: Error): void {
    if (!(error.cause instanceof ServerError)) console.error(error.cause);
  }

  /** Colyseus reads a frame's type outside any `try`, and passes over unknown frames without counting them. */
  override _onMessage(
    client: Parameters<Room["_onMessage"]>[0],
    frame: Buffer,
  ): void {
    const sent = (this.#sent.get(client) ?? 0) + 1;
    this.#sent.set(client, sent);
    if (sent > MESSAGES.most) return this.#dismiss(client, TOO_FAST, true);
    // MessagePack allocates whatever length a frame declares, so requests come as JSON.
    if (frame[0] === Protocol.ROOM_DATA)
      return this.#dismiss(client, UNREADABLE.message, true);
    try {
      super._onMessage(client, frame);
    } catch {
      this.#dismiss(client, UNREADABLE.message, true);
    }
  }

  /** Called from any process, for someone whose address has guessed too many codes. */
  expects(key: string, address: string): boolean {
    return (
      this.#classroom.seats.has(key) || openers.get(this.roomId) === address
    );
  }

  /** Gives whether it did. */
  closeIfEmpty(): boolean {
    const isEmpty =
      this.#seated.size === 0 && this.#classroom.seats.players.length === 0;
    if (isEmpty) this.#close("Nobody was in this room, so it has closed.");
    return isEmpty;
  }

  override onJoin(client: Client, options: unknown): void {
    const ticket = read(ticketFormat, options);
    const seat = ticket ? this.#classroom.seats.enter(ticket) : UNREADABLE;
    if (seat instanceof Refusal) throw new ServerError(REFUSED, seat.message);
    const others = this.#clientsOf(seat);
    this.#seated.set(client, seat);
    for (const other of seat.role === "screen"
      ? others.slice(0, 1 - MOST_SCREENS)
      : others)
      this.#dismiss(
        other,
        "This place is now open in another tab or window.",
        true,
      );
    this.#wasEntered = true;
    this.#herald.staleForAll();
  }

  override onLeave(client: Client): void {
    const seat = this.#seated.get(client);
    this.#seated.delete(client);
    if (seat === undefined || this.#clientsOf(seat).length > 0) return;
    seat.droppedAt = now();
    this.#herald.staleForAll();
  }

  override onBeforeShutdown(): void {
    this.#close("The server has been stopped, so this room has closed.");
  }

  override onDispose(): void {
    releaseCode(this.presence, this.roomId);
  }

  #clientsOf(seat: Seat): Client[] {
    return [...this.#seated]
      .filter(([, own]) => own === seat)
      .map(([client]) => client);
  }

  #dismiss(client: Client, message: string, mayReturn: boolean = false): void {
    tell(client, { kind: "closed", message, mayReturn });
    this.onLeave(client);
    client.leave();
  }

  #close(message: string): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.broadcast(CHANNEL, { kind: "closed", message });
    void this.disconnect();
  }

  #tick(): void {
    const at = now();
    const { seats } = this.#classroom;
    if (
      at - (seats.host.droppedAt ?? at) >
      (this.#wasEntered ? HOST_WAITED_FOR : NEVER_ENTERED_FOR)
    )
      return this.#close(
        "The host has been gone for ten minutes, so this room has closed.",
      );
    if (at - this.#usedAt > UNUSED_FOR)
      return this.#close(
        "Nothing has happened for two hours, so this room has closed.",
      );
    if (seats.freeAbandoned(at)) this.#herald.staleForAll();
    this.#classroom.tick(at);
    this.#herald.speak(at);
  }

  #hear(client: Client, json: Buffer): void {
    const [seat, request] = [
      this.#seated.get(client),
      read(requestFormat, parsed(json)),
    ];
    if (seat === undefined) return;
    const refusal = request ? this.#act(client, seat, request) : UNREADABLE;
    if (refusal) tell(client, { kind: "refusal", message: refusal.message });
  }

  #act(client: Client, seat: Seat, request: Request): Refusal | undefined {
    switch (request.kind) {
      case "away":
        seat.isAway = request.isAway;
        return undefined;
      case "leave":
        this.#classroom.seats.vacate(seat, false);
        this.#dismiss(client, "You have left the room.");
        return undefined;
      case "keys":
      case "answer":
        return this.#classroom.take(seat, request, now());
      default:
        if (seat.role !== "host") return NOT_THE_HOST;
        this.#usedAt = now();
        this.#herald.staleForAll();
        return this.#obey(client, request);
    }
  }

  #obey(host: Client, command: Command): Refusal | undefined {
    const classroom = this.#classroom;
    const { seats } = classroom;
    switch (command.kind) {
      case "start":
        return classroom.start(secretKey(), command.game, now());
      case "advance":
        classroom.advance(command.from, now());
        return;
      case "lobby":
        classroom.toLobby(now());
        return;
      case "lock":
        seats.isLocked = command.isLocked;
        return;
      case "rank":
        classroom.ranking = command.ranking;
        return;
      case "play": {
        seats.host.person = undefined;
        const person = command.person && seats.checked(command.person);
        if (person instanceof Refusal) return person;
        seats.host.person = person;
        return;
      }
      case "remove": {
        const seat = seats.players.find(
          ({ id, role }) => id === command.player && role === "player",
        );
        if (seat === undefined) return;
        seats.vacate(seat, true);
        classroom.strike(seat);
        for (const client of this.#clientsOf(seat))
          this.#dismiss(client, REMOVED.message);
        return;
      }
      case "collect":
        if (now() - this.#collectedAt < SECOND) return;
        this.#collectedAt = now();
        // The host's page puts its own calendar's day in place of this one.
        tell(host, {
          kind: "results",
          results: classroom.results({
            at: Date.now(),
            day: new Date().toISOString().slice(0, 10),
          }),
        });
        return;
      case "close":
        this.#close("The host has closed this room.");
        return;
    }
  }
}
