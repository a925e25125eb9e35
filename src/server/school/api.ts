import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono, type Context as Exchange } from "hono";
import type { RequestListener } from "node:http";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { read, type Format } from "../../core/history/read";
import { Refusal } from "../../core/refusal";
import {
  LARGEST_KNOCK,
  LARGEST_REQUEST,
  REQUESTS_IN_TEN_SECONDS,
} from "../../features/classes/model/limits";
import {
  STATUS_OF,
  type ServerReason,
} from "../../features/classes/model/reasons";
import {
  PERSON_HEADER,
  REQUESTS,
  type RequestName,
} from "../../features/classes/model/requests";
import { addressOf } from "../address";
import { ACCESS, checkReach, checkRole } from "./access";
import { refuse, type Context, type Visitor } from "./context";
import { Guesses } from "./Guesses";
import { HANDLERS } from "./handlers/all";
import { Jar } from "./Jar";
import { isFromElsewhere, isOverHttps } from "./origin";
import { readBody } from "./readBody";
import type { School } from "./School";
import { derived, ID_LENGTH } from "./secrets";
import { visitorOf } from "./visitors";

export interface ApiOptions {
  readonly trustsProxy: boolean;
  readonly isOpenToAll: boolean;
  readonly classAddress: () => string | undefined;
}

interface Env {
  Bindings: HttpBindings;
}
type AnyHandler = (asked: unknown, context: Context) => Promise<unknown>;

function refusal(exchange: Exchange<Env>, reason: ServerReason): Response {
  return exchange.json({ refused: reason }, STATUS_OF[reason]);
}

export function api(school: School, options: ApiOptions): Hono<Env> {
  const guesses = new Guesses(options.isOpenToAll);
  const pace = new RateLimiterMemory({
    points: REQUESTS_IN_TEN_SECONDS,
    duration: 10,
  });

  async function answer(
    name: RequestName,
    exchange: Exchange<Env>,
  ): Promise<Response> {
    const [{ req, env }, [who, does]] = [exchange, ACCESS[name]];
    const { own, jar, visitor } = await school.run("reads", async (job) => {
      const jar = new Jar(
        req.header("cookie"),
        job.school.id,
        isOverHttps(env.incoming),
      );
      const claimed = req.header(PERSON_HEADER);
      const visitor =
        who === "anyone" ? undefined : await visitorOf(job, jar, claimed);
      return { own: job.school, jar, visitor };
    });
    if (visitor) {
      checkRole(who, visitor);
      await pace.consume(visitor.id).catch(() => refuse("too-fast"));
    }
    const body = await readBody(
      req.raw,
      visitor ? LARGEST_REQUEST : LARGEST_KNOCK,
    );
    const asked =
      read(REQUESTS[name] as Format<object>, body) ?? refuse("unreadable");
    const address = addressOf(env.incoming, options.trustsProxy);
    const given = await school.run(
      does,
      async (job) => {
        if (visitor) await checkReach(job.db, who, visitor, asked);
        return (HANDLERS[name] as AnyHandler)(asked, {
          ...job,
          get me(): Visitor {
            return visitor ?? refuse("signed-out");
          },
          jar,
          guesses,
          get from(): string {
            return derived(own.secret, ["address", address], ID_LENGTH);
          },
          userAgent: req.header("user-agent") ?? "",
          get classAddress(): string | undefined {
            return options.classAddress();
          },
        });
      },
      own,
    );
    if (given instanceof Refusal)
      return refusal(exchange, given.reason as ServerReason);
    if (name.startsWith("erase")) await school.database.scrub();
    for (const cookie of jar.written)
      exchange.header("Set-Cookie", cookie, { append: true });
    return exchange.json({ answer: given });
  }

  const app = new Hono<Env>();
  app
    .use(async (exchange, next) => {
      exchange.header("Cache-Control", "no-store");
      return isFromElsewhere(exchange.env.incoming)
        ? refusal(exchange, "other-origin")
        : next();
    })
    .notFound((exchange) => refusal(exchange, "no-such-route"));
  for (const name of Object.keys(ACCESS) as RequestName[])
    app.post(`/api/${name}`, (exchange) =>
      answer(name, exchange).catch((error: unknown) => {
        const reason = school.reasonFor(error);
        return reason ? refusal(exchange, reason) : exchange.json({}, 500);
      }),
    );
  return app;
}

export function listenerOf(app: Hono<Env>): RequestListener {
  const listen = getRequestListener(app.fetch, {
    overrideGlobalObjects: false,
  });
  return (request, response) => void listen(request, response);
}
