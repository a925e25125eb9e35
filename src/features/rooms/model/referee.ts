import type { Cluster } from "../../grammar/model/pattern";
import type { Random } from "../../../core/random";
import { Refusal } from "../../../core/refusal";
import type { Contest } from "./contest";
import {
  Ledger,
  type Delivery,
  type Recipient,
  type RoomRound,
} from "./ledger";
import {
  type Lane,
  type Move,
  type Placing,
  type Ranking,
  type RoomGame,
  type RoomView,
} from "./messages";
import { placingsOf, shownTo } from "./placings";
import { Race } from "./race";
import { readRaceText } from "./raceText";
import { personAsSeenBy, type Seat, type Seats } from "./seats";
import { Versus } from "./versus";
import type { ServerRefusal } from "./reasons";

/** Keys that were made offline may arrive after the host has moved on, so this many rounds stay open to them. */
const ROUNDS_KEPT = 3;

/** Runs a room's rounds, and says what each seat is shown of them. It knows nothing of connections. */
export class Referee {
  ranking: Ranking = "plain";
  readonly #ledger = new Ledger();
  #round: RoomRound | undefined;
  #latest: readonly RoomRound[] = [];

  constructor(
    readonly seats: Seats,
    readonly clusters: readonly Cluster[],
    readonly random: Random,
  ) {}

  get step(): string {
    return this.#round ? `${this.#round.id} ${this.#round.contest.step}` : "";
  }

  /** `date` is in milliseconds since 1970. */
  start(
    id: string,
    game: RoomGame,
    now: number,
    date: number,
  ): ServerRefusal | undefined {
    if (this.#round?.contest.isOver === false) return undefined;
    this.toLobby(now);
    const { kind } = game;
    const entrants = this.seats.awaited(now).map((seat) => ({
      seat,
      person: seat.person,
      earlier: seat.earlier.get(kind),
    }));
    const players = entrants.map(({ seat }) => seat.id);
    if (players.length === 0) return new Refusal({ code: "nobody-joined" });
    const contest = this.#contestFor(game, players, now);
    if (contest instanceof Refusal) return contest;
    this.#round = { id, kind, entrants, contest, startedAt: date };
    this.#latest = [...this.#latest.slice(1 - ROUNDS_KEPT), this.#round];
    for (const { seat } of entrants)
      if (seat.droppedAt !== undefined)
        contest.noteConnection(seat.id, false, now);
    return undefined;
  }

  #contestFor(
    game: RoomGame,
    players: readonly number[],
    now: number,
  ): Contest | ServerRefusal {
    if (game.kind === "versus")
      return new Versus(
        game.title ?? "",
        game.area,
        this.clusters,
        players,
        this.random,
        now,
      );
    const passage = readRaceText(game.text);
    return passage instanceof Refusal
      ? passage
      : new Race(game.title.trim(), passage, players, now);
  }

  advance(from: string, now: number): void {
    if (from === this.step) this.#round?.contest.advance(now);
  }

  toLobby(now: number): void {
    const { contest, entrants = [], kind = "" } = this.#round ?? {};
    for (const { seat } of contest?.isOver ? entrants : []) {
      const figures = contest?.figuresOf(seat.id, now);
      if (figures && figures.accuracy !== null && !figures.isSpoiled)
        seat.earlier.set(kind, figures.figure);
    }
    contest?.end(now);
    this.#round = undefined;
  }

  noteConnection(seat: Seat, isHere: boolean, now: number): void {
    if (seat.role === "host") this.#ledger.forgetSent();
    for (const { contest } of this.#latest)
      contest.noteConnection(seat.id, isHere, now);
  }

  /** Someone who is removed is not on the podium or in the results. */
  remove(player: number): Seat | undefined {
    const seat = this.seats.players.find(
      ({ id, role }) => id === player && role === "player",
    );
    if (seat === undefined) return undefined;
    this.seats.vacate(seat, true);
    const entrant = this.#round?.entrants.find((one) => one.seat === seat);
    if (this.#round && entrant) {
      this.#ledger.withdraw(entrant);
      this.#round.entrants = this.#round.entrants.filter(
        (one) => one !== entrant,
      );
    }
    return seat;
  }

  take(seat: Seat, move: Move, now: number): ServerRefusal | undefined {
    const round = this.#latest.findLast(({ id }) => id === move.round);
    return round?.entrants.some((one) => one.seat === seat)
      ? round.contest.take(seat.id, move, now)
      : undefined;
  }

  tick(now: number): void {
    const round = this.#round;
    if (round === undefined || round.contest.isOver) return;
    const awaited = new Set<Seat>(this.seats.awaited(now));
    round.contest.tick(
      now,
      round.entrants
        .filter(({ seat }) => awaited.has(seat))
        .map(({ seat }) => seat.id),
    );
  }

  /** With each player's status, which only the host may see. */
  lanes(now: number): Lane[] {
    const round = this.#round;
    if (round === undefined) return [];
    return round.entrants.map(({ seat }): Lane => {
      const { progress, figure, status } = round.contest.figuresOf(
        seat.id,
        now,
      );
      const isAway =
        status !== "done" && (seat.isAway || seat.droppedAt !== undefined);
      return [
        seat.id,
        Math.floor(1000 * progress),
        Math.round(figure),
        isAway ? "away" : status,
      ];
    });
  }

  #placings(
    { contest, entrants }: RoomRound,
    viewer: Seat,
    now: number,
  ): Placing[] {
    return placingsOf(
      entrants.map(({ seat, person, earlier }) => ({
        player: seat.id,
        ...personAsSeenBy(viewer, seat, person),
        earlier,
        figures: contest.figuresOf(seat.id, now),
      })),
      this.ranking,
    );
  }

  viewFor(seat: Seat, now: number): RoomView {
    const { seats, ranking } = this;
    const round = this.#round;
    const isHost = seat.role === "host";
    const placings = round?.contest.isOver
      ? this.#placings(round, seat, now)
      : undefined;
    return {
      role: seat.role,
      self: seat.person && seat.id,
      players: seats.players.map((player) => ({
        id: player.id,
        ...personAsSeenBy(seat, player, player.person),
        isHere: player.droppedAt === undefined,
        ...(isHost && player.isNameHeld && { isNameHeld: true }),
      })),
      isLocked: seats.isLocked,
      isHostAway: seats.host.droppedAt !== undefined,
      ranking,
      screenKey: isHost ? seats.screen.key : undefined,
      round: round && {
        ...round.contest.viewFor(seat.id, now),
        id: round.id,
        title: round.contest.title,
        step: this.step,
        players: round.entrants.map((one) => one.seat.id),
        placings:
          placings && (isHost ? placings : shownTo(placings, ranking, seat.id)),
      },
    };
  }

  /** For the gradebook: the results that this recipient has yet to be sent. */
  collect(now: number, to: Recipient = "host"): Delivery | undefined {
    return this.#ledger.collect(this.#latest, now, to);
  }
}
