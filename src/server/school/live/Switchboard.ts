import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { SERVER_BEAT } from "../../../features/classes/model/live";
import { STATUS_OF } from "../../../features/classes/model/reasons";
import { checkRole } from "../access";
import { refuse, type Visitor } from "../context";
import { Jar } from "../Jar";
import { isFromElsewhere } from "../origin";
import type { School } from "../School";
import { visitorOf } from "../visitors";
import { Classroom } from "./Classroom";
import { Line } from "./Line";

/** In milliseconds. */
const TICK = 150;
const LARGEST_MESSAGE = 2048;
const LINES_A_PERSON = 30;

/**
 * The sockets at `/api/live`. They carry only news, so a page may use any process and lose
 * nothing with it. That is why they are not Colyseus rooms, each of which lives in one.
 */
export class Switchboard {
  readonly #sockets = new WebSocketServer({
    noServer: true,
    maxPayload: LARGEST_MESSAGE,
  });
  readonly #lines = new Map<string, Set<Line>>();
  readonly #rooms = new Map<string, Classroom>();
  readonly #timers = [
    setInterval(() => this.#tick(), TICK),
    setInterval(() => this.#beat(), SERVER_BEAT),
  ];

  constructor(readonly school: School) {}

  async answer(
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
  ): Promise<void> {
    const { school } = this;
    socket.on("error", () => socket.destroy());
    const recheck = (): Promise<Visitor> =>
      school.run("reads", async (job) => {
        const jar = new Jar(request.headers.cookie, job.school.id, false);
        const query = new URLSearchParams(request.url?.split("?")[1]);
        const me = await visitorOf(job, jar, query.get("person") ?? undefined);
        checkRole("person", me);
        return me;
      });
    try {
      if (isFromElsewhere(request)) refuse("other-origin");
      const me = await recheck();
      const own = this.#lines.get(me.id) ?? new Set();
      if (own.size >= LINES_A_PERSON) refuse("too-fast");
      this.#sockets.handleUpgrade(request, socket, head, (open) => {
        const classroom = (id: string): Classroom => this.#classroom(id);
        const line = new Line(open, me, { school, classroom, recheck });
        this.#lines.set(me.id, own.add(line));
        open.on("close", () => {
          own.delete(line);
          if (own.size === 0) this.#lines.delete(me.id);
        });
      });
    } catch (error) {
      const reason = school.reasonFor(error);
      socket.end(
        `HTTP/1.1 ${reason ? STATUS_OF[reason] : 500} Refused\r\nConnection: close\r\n\r\n`,
      );
    }
  }

  close(): void {
    this.#timers.forEach(clearInterval);
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  #classroom(id: string): Classroom {
    const room =
      this.#rooms.get(id) ?? new Classroom(id, this.school.bulletins);
    this.#rooms.set(id, room);
    return room;
  }

  #tick(): void {
    for (const [id, room] of this.#rooms)
      if (!room.isEmpty) room.tick(performance.now());
      else if (this.#rooms.delete(id)) room.close();
  }

  #beat(): void {
    for (const own of this.#lines.values()) own.forEach((line) => line.beat());
    for (const room of this.#rooms.values()) room.beat();
  }
}
