import { once } from "node:events";
import { WebSocket } from "ws";
import type { Answer } from "../src/features/classes/model/answers";
import type { LiveMessage, LiveNews } from "../src/features/classes/model/live";
import {
  PERSON_HEADER,
  type Asked,
  type Change,
  type DeviceClock,
  type RequestName,
} from "../src/features/classes/model/requests";

export interface Reply {
  readonly status: number;
  readonly answer?: unknown;
  readonly refused?: string;
  readonly cookies: readonly string[];
}

export interface ClientLine {
  readonly socket: WebSocket;
  readonly heard: LiveNews[];
  readonly send: (message: LiveMessage) => void;
  /** Gives the reason. */
  readonly closed: Promise<string>;
}

let browsers = 0;

/** A browser with no page: it keeps cookies, and asks what a page would. */
export class SchoolClient {
  readonly cookies: Map<string, string> = new Map();
  readonly browser: string = `browser ${++browsers}`;
  headers: Record<string, string> = {};
  person = "";

  constructor(
    public address: string,
    readonly now: () => number = Date.now,
  ) {}

  get clock(): DeviceClock {
    return { now: this.now(), offset: 0 };
  }

  get #cookie(): string {
    return Array.from(this.cookies, (pair) => pair.join("=")).join("; ");
  }

  async post(name: string, body: unknown): Promise<Reply> {
    const response = await fetch(`${this.address}api/${name}`, {
      method: "POST",
      headers: {
        cookie: this.#cookie,
        [PERSON_HEADER]: this.person,
        ...this.headers,
      },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const cookies = response.headers.getSetCookie();
    for (const cookie of cookies) {
      const [name = "", value = ""] = cookie.split(/[=;]/);
      this.cookies.set(name, value);
    }
    return {
      status: response.status,
      cookies,
      ...((await response.json()) as object),
    };
  }

  /** It throws the refusal's code. */
  async ask<Name extends RequestName>(
    name: Name,
    asked: Asked<Name>,
  ): Promise<Answer<Name>> {
    const { status, answer, refused } = await this.post(name, asked);
    if (status !== 200) throw new Error(refused ?? String(status));
    return answer as Answer<Name>;
  }

  async accept(secret: string, name: string = "Ms Okafor"): Promise<this> {
    this.person = (
      await this.ask("accept", { browser: this.browser, secret, name })
    ).id;
    return this;
  }

  async showCard(secret: string): Promise<this> {
    this.person = (
      await this.ask("showCard", { browser: this.browser, secret })
    ).id;
    return this;
  }

  async makeClass(
    id: string,
    names: readonly string[],
  ): Promise<{ id: string; cards: Answer<"cards"> }> {
    const pupils = names.map((name, at) => ({
      id: String(at),
      name,
      aliases: [],
    }));
    const made = await this.ask("createClass", { id, name: id, pupils });
    return { ...made, cards: await this.ask("cards", { class: made.id }) };
  }

  sync(
    changes: readonly Change[] = [],
    after: number = 0,
  ): Promise<Answer<"sync">> {
    return this.ask("sync", {
      clock: this.clock,
      after,
      changes: [...changes],
    });
  }

  page(group: string): Promise<Answer<"class">> {
    return this.ask("class", { class: group, clock: this.clock });
  }

  async connect(path: string = "live"): Promise<ClientLine> {
    const socket = new WebSocket(
      `${this.address.replace(/^http/, "ws")}api/${path}?person=${this.person}`,
      { headers: { cookie: this.#cookie, ...this.headers } },
    );
    const heard: LiveNews[] = [];
    socket.on("message", (data: Buffer) =>
      heard.push(JSON.parse(data.toString()) as LiveNews),
    );
    const closed = new Promise<string>((resolve) =>
      socket.on("close", (_, why) => resolve(why.toString())),
    );
    await once(socket, "open");
    return {
      socket,
      heard,
      closed,
      send: (message): void => socket.send(JSON.stringify(message)),
    };
  }
}
