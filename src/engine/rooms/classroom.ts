import type { FullResult } from "../assignments/result";
import type { Cluster } from "../grammar/pattern";
import { hashOf } from "../hash";
import type { Random } from "../random";
import { Refusal } from "../refusal";
import type { Contest } from "./contest";
import {
  type Lane,
  type Move,
  type Person,
  type Placing,
  type Ranking,
  type RoomGame,
  type View,
} from "./messages";
import { placingsOf, shownTo } from "./placings";
import { Race } from "./race";
import { readRaceText } from "./raceText";
import type { Seat, Seats } from "./seats";
import { Versus } from "./versus";

interface Entrant {
  readonly seat: Seat;
  /** As they were at the start. */
  readonly person: Person;
  readonly earlier: number | undefined;
}

interface Round {
  readonly id: string;
  readonly kind: RoomGame["kind"];
  readonly contest: Contest;
  entrants: readonly Entrant[];
  /** Each is a replay of a journal, so it is made once. */
  readonly work: Map<Seat, ReturnType<Contest["workOf"]>>;
}

/** A room's rounds, and what each seat is shown of them. It knows nothing of connections. */
export class Classroom {
  ranking: Ranking = "plain";
  #round: Round | undefined;

  constructor(
    readonly seats: Seats,
    readonly clusters: readonly Cluster[],
    readonly random: Random,
  ) {}

  get step(): string {
    return this.#round ? `${this.#round.id} ${this.#round.contest.step}` : "";
  }

  start(id: string, game: RoomGame, now: number): Refusal | undefined {
    if (this.#round?.contest.isOver === false) return undefined;
    this.toLobby(now);
    const { kind } = game;
    const entrants = this.seats.awaited(now).map((seat) => ({
      seat,
      person: seat.person,
      earlier: seat.earlier.get(kind),
    }));
    const players = entrants.map(({ seat }) => seat.id);
    if (players.length === 0)
      return new Refusal(
        "Nobody has joined yet. Wait for a player, or choose to play yourself.",
      );
    const contest = this.#contestFor(game, players, now);
    if (contest instanceof Refusal) return contest;
    this.#round = { id, kind, entrants, contest, work: new Map() };
    return undefined;
  }

  #contestFor(
    game: RoomGame,
    players: readonly number[],
    now: number,
  ): Contest | Refusal {
    if (game.kind === "versus")
      return new Versus(game.area, this.clusters, players, this.random, now);
    const passage = readRaceText(game.text);
    return passage instanceof Refusal
      ? passage
      : new Race(game.title.trim() || "Typing race", passage, players, now);
  }

  advance(from: string, now: number): void {
    if (from === this.step) this.#round?.contest.advance(now);
  }

  toLobby(now: number): void {
    const { contest, entrants = [], kind = "" } = this.#round ?? {};
    for (const { seat } of entrants)
      if (contest?.isOver && contest.standingOf(seat.id, now).accuracy !== null)
        seat.earlier.set(kind, contest.standingOf(seat.id, now).figure);
    this.#round = undefined;
  }

  /** Someone who is removed is not on the podium or in the results. */
  remove(player: number): Seat | undefined {
    const seat = this.seats.players.find(
      ({ id, role }) => id === player && role === "player",
    );
    if (seat === undefined) return undefined;
    this.seats.vacate(seat, true);
    if (this.#round)
      this.#round.entrants = this.#round.entrants.filter(
        (one) => one.seat !== seat,
      );
    return seat;
  }

  take(seat: Seat, move: Move, now: number): Refusal | undefined {
    const round = this.#round;
    return round?.id === move.round &&
      round.entrants.some((one) => one.seat === seat)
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
      const { progress, figure, status } = round.contest.standingOf(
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

  #placings({ contest, entrants }: Round, now: number): Placing[] {
    return placingsOf(
      entrants.map(({ seat, person, earlier }) => ({
        player: seat.id,
        ...person,
        earlier,
        standing: contest.standingOf(seat.id, now),
      })),
      this.ranking,
    );
  }

  viewFor(seat: Seat, now: number): View {
    const { seats, ranking } = this;
    const round = this.#round;
    const isHost = seat.role === "host";
    const placings = round?.contest.isOver
      ? this.#placings(round, now)
      : undefined;
    return {
      role: seat.role,
      self: seat.person && seat.id,
      players: seats.players.map(({ id, person, droppedAt }) => ({
        id,
        ...person,
        isHere: droppedAt === undefined,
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

  /** For the gradebook, once the round is over. */
  results(when: Pick<FullResult, "at" | "day">): FullResult[] {
    const round = this.#round;
    if (!round?.contest.isOver) return [];
    const brief = {
      id: `room-${round.id}`,
      title: round.contest.title,
      targets: {},
      tasks: 1,
      texts: hashOf(round.id),
      rules: 0,
    };
    return round.entrants.flatMap(({ seat, person: { name } }) => {
      const work = round.work.get(seat) ?? round.contest.workOf(seat.id);
      round.work.set(seat, work);
      return work ? { name, ...when, code: "", brief, tries: 1, ...work } : [];
    });
  }
}
