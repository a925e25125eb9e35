import { matchMaker, ServerError, type RoomCache } from "@colyseus/core";
import type { IncomingMessage } from "node:http";
import { RateLimiterMemory } from "rate-limiter-flexible";
import * as v from "valibot";
import { read } from "../core/history/read";
import { Refusal } from "../core/refusal";
import {
  REFUSED,
  ROOM_TYPE,
  ticketFormat,
  type Ticket,
} from "../features/rooms/model/messages";
import { readCode } from "../features/rooms/model/names";
import { packReason, type ServerReason } from "../features/rooms/model/reasons";
import { addressOf } from "./address";
import type { LiveRoom, Opening } from "./LiveRoom";
import { openers } from "./codes";

export interface GateOptions {
  readonly mostRooms: number;
  readonly trustsProxy: boolean;
  readonly classAddress: () => string | undefined;
  /** Settles once the list of rooms can be trusted to be whole. */
  readonly whenListed: () => Promise<void>;
}

/** A whole school shares one address, so one pupil meets their own limit long before the school does. */
const WRONG_CODES_A_MINUTE = { aBrowser: 10, anAddress: 200 } as const;
const ROOMS_AN_ADDRESS = 60;

const browserFormat = v.object({
  browser: v.pipe(v.string(), v.maxLength(64)),
});

function refuse(reason: ServerReason): never {
  throw new ServerError(REFUSED, packReason(reason));
}

/** Stands in for Colyseus's own matchmaking, which would put anyone in any room. */
export function gatekeeper({
  mostRooms,
  trustsProxy,
  classAddress,
  whenListed,
}: GateOptions): typeof matchMaker.controller.invokeMethod {
  const byBrowser = new RateLimiterMemory({
    points: WRONG_CODES_A_MINUTE.aBrowser,
    duration: 60,
  });
  const byAddress = new RateLimiterMemory({
    points: WRONG_CODES_A_MINUTE.anAddress,
    duration: 60,
  });
  const isSpent = async (
    limiter: RateLimiterMemory,
    key: string,
  ): Promise<boolean> => (await limiter.get(key))?.remainingPoints === 0;

  async function open({ key }: Ticket, opener: string): Promise<unknown> {
    const own = [...openers]
      .filter(([, address]) => address === opener)
      .map(([code]) => code);
    // Rooms that were opened and left must not use up a school's share.
    const isFull =
      own.length >= ROOMS_AN_ADDRESS &&
      !own.some((code) =>
        (
          matchMaker.getLocalRoomById(code) as LiveRoom | undefined
        )?.closeIfEmpty(),
      );
    if (openers.size >= mostRooms)
      refuse({ code: "server-full", most: mostRooms });
    if (isFull) refuse({ code: "network-full", most: ROOMS_AN_ADDRESS });
    const opening: Opening = { key, opener, classAddress: classAddress() };
    return matchMaker.reserveSeatFor(
      await matchMaker.createRoom(ROOM_TYPE, opening),
      { key },
    );
  }

  async function findRoom(code: string): Promise<RoomCache | undefined> {
    const found = (await matchMaker.getRoomById(code)) as RoomCache | undefined;
    if (found) return found;
    await whenListed();
    return matchMaker.getRoomById(code);
  }

  async function join(
    typed: string,
    ticket: Ticket,
    address: string,
    browser: string,
  ): Promise<unknown> {
    const code = readCode(typed);
    const room = code instanceof Refusal ? undefined : await findRoom(code);
    const isExpected = async (from: string): Promise<boolean> =>
      room != null &&
      (await matchMaker.remoteRoomCall<boolean>(room.roomId, "expects", [
        ticket.key,
        from,
      ]));
    // Whoever has a seat gets back to it, and a school's own rooms stay open to it.
    if ((await isSpent(byBrowser, browser)) && !(await isExpected("")))
      refuse({ code: "too-many-guesses" });
    if ((await isSpent(byAddress, address)) && !(await isExpected(address)))
      refuse({ code: "too-many-guesses" });
    if (room) return matchMaker.reserveSeatFor(room, ticket);
    await Promise.all([byBrowser.penalty(browser), byAddress.penalty(address)]);
    return refuse({ code: "no-such-room" });
  }

  return async (method, name, options: unknown, context) => {
    const ticket =
      read(ticketFormat, options) ?? refuse({ code: "request-unreadable" });
    const address = addressOf(context?.req as IncomingMessage, trustsProxy);
    if (method === "create") return open(ticket, address);
    if (method === "joinById")
      return join(
        name,
        ticket,
        address,
        `${address} ${read(browserFormat, options)?.browser ?? ticket.key}`,
      );
    return refuse({ code: "request-unreadable" });
  };
}
