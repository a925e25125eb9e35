import type { WebSocket } from "ws";
import { read } from "../../../core/history/read";
import {
  liveMessageFormat,
  type Doing,
  type LiveMessage,
  type LiveNews,
} from "../../../features/classes/model/live";
import { STATUS_OF } from "../../../features/classes/model/reasons";
import { checkReach, checkRole, LIVE_ACCESS } from "../access";
import { refuse, type Visitor } from "../context";
import { jsonIn } from "../readBody";
import type { School } from "../School";
import { freshSecret, ID_LENGTH } from "../secrets";
import { endOf } from "../visitors";
import type { Classroom, Pupil } from "./Classroom";

/** Between two beats of the server's. A page sends about ten, and a stalled network may deliver a minute's at once. */
const MOST_MESSAGES = 150;
/** What a listener that reads nothing may hold up, in bytes. */
const MOST_UNREAD = 1024 * 1024;

interface Exchange {
  readonly school: School;
  readonly classroom: (id: string) => Classroom;
  /** Checks the sign-in again. */
  readonly recheck: () => Promise<Visitor>;
}

/** One page's socket. It closes with 4000 plus the status of whatever it is refused. */
export class Line implements Pupil {
  readonly #id = freshSecret(ID_LENGTH);
  #room: Classroom | undefined;
  #doing: Doing | undefined;
  #sent = 0;
  #missedPings = 0;

  constructor(
    readonly socket: WebSocket,
    private me: Visitor,
    readonly exchange: Exchange,
  ) {
    const unfollow = exchange.school.bulletins.follow(
      { person: me.id },
      (it) => {
        if (it.kind === "standing")
          this.#attempt(
            this.#recheck().then(() => this.tell({ kind: "classChanged" })),
          );
        else if (it.kind === "records" && it.device !== me.device)
          this.tell({ kind: "changed" });
      },
    );
    socket
      .on("message", (data: Buffer) => this.#attempt(this.#hear(data)))
      .on("pong", () => (this.#missedPings = 0))
      .on("error", () => socket.terminate())
      .on("close", () => {
        unfollow();
        this.#leave();
      });
    this.tell({ kind: "beat" });
    if (me.classId !== null) this.#enter(me.classId).addPupil(this);
  }

  tell(news: LiveNews): void {
    if (this.socket.bufferedAmount > MOST_UNREAD) this.socket.terminate();
    else this.socket.send(JSON.stringify(news));
  }

  repeat(): void {
    if (this.#doing?.isHidden) this.#post(this.#doing);
  }

  beat(): void {
    if (++this.#missedPings > 2) return this.socket.terminate();
    this.#sent = 0;
    this.socket.ping();
    this.tell({ kind: "beat" });
    if (this.exchange.school.clock() >= endOf(this.me))
      this.#attempt(this.#recheck());
  }

  #attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      const reason = this.exchange.school.reasonFor(error);
      this.#leave();
      this.socket.close(reason ? 4000 + STATUS_OF[reason] : 1011, reason);
    });
  }

  #post(doing: Doing | null): void {
    if (this.#room?.isWatched && this.#room.pupils.has(this))
      this.exchange.school.bulletins.post({
        kind: "doing",
        class: this.#room.id,
        pupil: this.me.id,
        line: this.#id,
        doing,
      });
  }

  #enter(id: string): Classroom {
    this.#leave();
    return (this.#room = this.exchange.classroom(id));
  }

  #leave(): void {
    this.#post(null);
    this.#room?.remove(this);
    this.#room = undefined;
  }

  #allow(message: LiveMessage): Promise<void> {
    const who = LIVE_ACCESS[message.kind];
    checkRole(who, this.me);
    const asked = "class" in message ? message : {};
    return checkReach(this.exchange.school.database.db, who, this.me, asked);
  }

  get #isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  async #recheck(): Promise<void> {
    this.me = await this.exchange.recheck();
    const { classId } = this.me;
    if (classId === null && this.#room)
      await this.#allow({ kind: "watch", class: this.#room.id });
    else if (classId !== null && classId !== this.#room?.id && this.#isOpen)
      this.#enter(classId).addPupil(this);
  }

  async #hear(data: Buffer): Promise<void> {
    if (!this.#isOpen) return;
    if (++this.#sent > MOST_MESSAGES) refuse("too-fast");
    const message =
      read(liveMessageFormat, jsonIn(data.toString())) ?? refuse("unreadable");
    await this.#allow(message);
    if (message.kind === "doing") this.#post((this.#doing = message.doing));
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- it may have closed meanwhile
    else if (this.#isOpen) this.#enter(message.class).addWatcher(this);
  }
}
