import { isSame } from "../../../core/records/order";
import {
  needOf,
  SERVER_BEAT,
  SILENCE,
  type Doing,
  type LiveNews,
} from "../../../features/classes/model/live";
import type { Bulletin, Bulletins } from "./bulletins";

export interface Listener {
  tell(news: LiveNews): void;
}

export interface Pupil extends Listener {
  /** Posts again what they were last doing. */
  repeat(): void;
}

interface Heard {
  readonly pupil: string;
  readonly doing: Doing;
  readonly until: number;
}

/** A watcher says so at each beat, and a hidden tab's line is vouched for as often. */
const LAPSE = 2.5 * SERVER_BEAT;

/** One class, as far as this process has its pupils or its teachers on a line. */
export class Classroom {
  readonly pupils: Set<Pupil> = new Set();
  readonly #watchers = new Set<Listener>();
  /** By line, since a pupil may have several tabs. */
  readonly #heard = new Map<string, Heard>();
  #told = new Map<string, Doing>();
  #watchedUntil = 0;
  readonly close: () => void;

  constructor(
    readonly id: string,
    readonly bulletins: Bulletins,
  ) {
    this.close = bulletins.follow({ class: id }, (it) => this.#hear(it));
  }

  get isWatched(): boolean {
    return this.#watchedUntil > 0;
  }

  get isEmpty(): boolean {
    return this.pupils.size + this.#watchers.size === 0;
  }

  addPupil(pupil: Pupil): void {
    this.pupils.add(pupil);
    pupil.tell({ kind: "watched", isWatched: this.isWatched });
    // A teacher may be watching from another process.
    if (!this.isWatched)
      this.bulletins.post({ kind: "arrived", class: this.id });
  }

  addWatcher(watcher: Listener): void {
    this.#watchers.add(watcher);
    watcher.tell({ kind: "doings", doings: Object.fromEntries(this.#told) });
    this.beat();
  }

  remove(listener: Pupil): void {
    this.pupils.delete(listener);
    this.#watchers.delete(listener);
  }

  beat(): void {
    if (this.#watchers.size > 0)
      this.bulletins.post({ kind: "watched", class: this.id });
  }

  #tell(listeners: Iterable<Listener>, news: LiveNews): void {
    for (const listener of listeners) listener.tell(news);
  }

  #hear(bulletin: Bulletin): void {
    const now = performance.now();
    switch (bulletin.kind) {
      case "arrived":
        return this.beat();
      case "watched":
        if (!this.isWatched)
          this.#tell(this.pupils, { kind: "watched", isWatched: true });
        this.#watchedUntil = now + LAPSE;
        return this.pupils.forEach((pupil) => pupil.repeat());
      case "doing": {
        const { line, pupil, doing } = bulletin;
        if (doing === null || this.#watchers.size === 0)
          return void this.#heard.delete(line);
        const until = now + (doing.isHidden ? LAPSE : SILENCE);
        return void this.#heard.set(line, { pupil, doing, until });
      }
      case "rounds": {
        const { kind, pupil, rounds, isEnded } = bulletin;
        return this.#tell(this.#watchers, { kind, pupil, rounds, isEnded });
      }
      case "timetable":
        return this.#tell([...this.pupils, ...this.#watchers], {
          kind: "classChanged",
        });
      default:
        return this.#tell(this.#watchers, { kind: "classChanged" });
    }
  }

  /** Tells its watchers what has changed since the last tick. */
  tick(now: number): void {
    if (this.isWatched && now > this.#watchedUntil) {
      this.#watchedUntil = 0;
      this.#tell(this.pupils, { kind: "watched", isWatched: false });
    }
    const doings = new Map<string, Doing>();
    for (const [line, { pupil, doing, until }] of this.#heard)
      if (now > until) this.#heard.delete(line);
      else if (
        needOf(doing) < needOf(doings.get(pupil)) ||
        doings.get(pupil)?.isHidden
      )
        doings.set(pupil, doing);
    const changed = [...new Set([...doings.keys(), ...this.#told.keys()])]
      .filter((pupil) => !isSame(doings.get(pupil), this.#told.get(pupil)))
      .map((pupil) => [pupil, doings.get(pupil) ?? null] as const);
    this.#told = doings;
    if (changed.length > 0)
      this.#tell(this.#watchers, {
        kind: "doings",
        doings: Object.fromEntries(changed),
      });
  }
}
