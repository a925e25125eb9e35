import "../features/catalog";
import { LocalPresence, matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import {
  createServer,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import type { EventEmitter } from "node:events";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { REFUSED, ROOM_TYPE } from "../features/rooms/model/messages";
import { packReason } from "../features/rooms/model/reasons";
import { LiveRoom, type Opening } from "./LiveRoom";
import { gatekeeper } from "./gate";
import type { Options } from "./options";
import { openDatabase } from "./school/database/open";
import { openSchool } from "./school/openSchool";
import { site } from "./site";

export interface Serving {
  readonly address: string;
  /** Where other computers reach it. */
  readonly classAddresses: readonly string[];
  /** The secret that makes its first administrator, while it has none. */
  readonly invitation: string | undefined;
  readonly stop: () => Promise<void>;
}

const LARGEST_MESSAGE = 64 * 1024;
const LARGEST_REQUEST = 4 * 1024;

class LimitedServer extends Server {
  /** Colyseus reads a body of any size, and never answers other methods. */
  protected override async handleMatchMakeRequest(
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const isSmall =
      request.method === "POST" &&
      Number(request.headers["content-length"]) <= LARGEST_REQUEST;
    if (isSmall || request.method === "OPTIONS")
      return super.handleMatchMakeRequest(request, response);
    response.writeHead(request.method === "POST" ? 413 : 405, {
      "Content-Type": "application/json",
      Connection: "close",
    });
    response.end(
      JSON.stringify({
        code: REFUSED,
        error: packReason({ code: "request-unreadable" }),
      }),
    );
  }
}

const urlOf = (host: string, port: number): string =>
  `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;

function classAddressesOf({ address, port }: AddressInfo): string[] {
  if (/^(127\.|::1$)/.test(address)) return [];
  if (address !== "0.0.0.0" && address !== "::") return [urlOf(address, port)];
  return Object.values(networkInterfaces()).flatMap((own = []) =>
    own
      .filter(({ internal, family }) => !internal && family === "IPv4")
      .map((one) => urlOf(one.address, port)),
  );
}

export async function serve(
  options: Options,
  folder: string,
  version: string,
): Promise<Serving> {
  const { host, port, redis, mostRooms, trustsProxy } = options;
  const publicAddress = options.publicAddress ?? (redis && `${host}:${port}`);
  let listeningAt: AddressInfo | undefined;
  // A server that is closing has no address, and may still have requests.
  const bound = (): AddressInfo =>
    (listeningAt ??= http.address() as AddressInfo);
  const shared =
    redis === undefined
      ? undefined
      : await (await import("./redis")).shareThrough(redis);
  const presence = shared?.presence ?? new LocalPresence();
  // Each of a person's tabs listens for their news.
  (Reflect.get(presence, "subscriptions") as EventEmitter).setMaxListeners(0);
  const classAddress = (): string | undefined => classAddressesOf(bound())[0];
  const school = options.hasClasses
    ? openSchool(await openDatabase(options), presence, {
        ...options,
        classAddress,
      })
    : undefined;
  const http = createServer(
    site(folder, version, publicAddress, school?.listener),
  );
  const rooms = new LimitedServer({
    presence,
    driver: shared?.driver,
    publicAddress,
    transport: new WebSocketTransport({
      server: http,
      maxPayload: LARGEST_MESSAGE,
    }),
    // A room stays in the process that was asked for it, which is the one that counts its limits.
    selectProcessIdToCreateRoom: (): Promise<string> =>
      Promise.resolve(matchMaker.processId),
    // What it would log is nearly all clients' mistakes, some with what they sent.
    logger: Object.fromEntries(
      ["debug", "error", "info", "trace", "warn"].map((level) => [
        level,
        (): void => undefined,
      ]),
    ),
    gracefullyShutdown: false,
    greet: false,
  });
  school?.takeSockets(http);
  rooms.define(ROOM_TYPE, LiveRoom, { onResults: school?.fileRace } as Opening);
  matchMaker.controller.invokeMethod = gatekeeper({
    mostRooms,
    trustsProxy,
    classAddress,
    whenListed: async () => shared?.whenListed(),
  });
  await rooms.listen(port, host);
  const { address } = bound();
  const own = urlOf(
    address === "0.0.0.0" || address === "::" ? "localhost" : address,
    bound().port,
  );
  const shown = options.publicAddress?.replace(/\/.*/, "");
  return {
    address: own,
    classAddresses: classAddressesOf(bound()),
    invitation: await school?.announce(
      shown ? `http://${shown}/` : (classAddress() ?? own),
    ),
    async stop(): Promise<void> {
      school?.hangUp();
      await rooms.gracefullyShutdown(false);
      await school?.close();
    },
  };
}
