import { parse, serialize } from "hono/utils/cookie";
import { SECOND } from "../../core/time";

/**
 * One request's cookies. They name their school, since servers on one host share a browser's
 * cookies, and no path, so that the browser takes `/api` under whatever folder it is served from.
 */
export class Jar {
  readonly written: string[] = [];
  readonly #cookies: Readonly<Record<string, string>>;

  constructor(
    header: string | undefined,
    readonly school: string,
    readonly isSecure: boolean,
  ) {
    this.#cookies = parse(header ?? "");
  }

  #nameOf(sender?: string): string {
    return ["keystride", this.school, sender].filter(Boolean).join("-");
  }

  /** With a person's id, it is the token that may only send their work. */
  token(sender?: string): string | undefined {
    return this.#cookies[this.#nameOf(sender)];
  }

  /** With no time, it ends with the browser. */
  keep(token: string, lasts: number | undefined, sender?: string): void {
    this.written.push(
      serialize(this.#nameOf(sender), token, {
        httpOnly: true,
        sameSite: "Strict",
        secure: this.isSecure,
        maxAge: lasts && lasts / SECOND,
      }),
    );
  }
}
