import type { Presence } from "@colyseus/core";
import type { RequestListener, Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Delivery } from "../../features/rooms/model/ledger";
import { api, listenerOf, type ApiOptions } from "./api";
import { fileRace } from "./calls";
import type { Database } from "./database/Database";
import { firstInvitation } from "./invitations";
import { Bulletins } from "./live/bulletins";
import { Switchboard } from "./live/Switchboard";
import { School } from "./School";

const TRIED_EVERY = 2000;

export interface OpenSchool {
  readonly listener: RequestListener;
  /** Takes its own sockets from a server, and leaves the others to whatever listened before. */
  readonly takeSockets: (http: Server) => void;
  readonly fileRace: (room: string, delivery: Delivery) => Promise<void>;
  /** Notes where it is served. Gives an invitation's secret while it has no administrator. */
  readonly announce: (address: string) => Promise<string | undefined>;
  /** Ends its sockets, while Redis can still be told. */
  readonly hangUp: () => void;
  readonly close: () => Promise<void>;
}

export function openSchool(
  database: Database,
  presence: Presence,
  options: ApiOptions,
  clock?: () => number,
): OpenSchool {
  const school = new School(database, new Bulletins(presence), clock);
  const switchboard = new Switchboard(school);
  // A later copy of a result must not be overtaken by an earlier one.
  let filing = Promise.resolve();
  let isClosed = false;
  /** No browser will send these again, so they wait here for a database that is in trouble. */
  async function file(room: string, delivery: Delivery): Promise<void> {
    try {
      await school.run("writes", (job) => fileRace(job, room, delivery));
    } catch (error) {
      if (
        !/^(disk-full|database-lost)$/.test(school.reasonFor(error) ?? "") ||
        isClosed
      )
        return;
      await sleep(TRIED_EVERY);
      return file(room, delivery);
    }
  }
  return {
    listener: listenerOf(api(school, options)),
    takeSockets(http): void {
      const others = http.listeners("upgrade");
      http.removeAllListeners("upgrade").on("upgrade", (request, ...rest) => {
        if (request.url?.startsWith("/api/"))
          void switchboard.answer(request, ...rest);
        else
          for (const listener of others)
            Reflect.apply(listener, http, [request, ...rest]);
      });
    },
    fileRace: (room, delivery) =>
      (filing = filing.then(() => file(room, delivery))),
    announce: (address) =>
      school.run("writes", async (job) => {
        await job.db.updateTable("school").set({ address }).execute();
        return firstInvitation(job);
      }),
    hangUp: () => switchboard.close(),
    async close(): Promise<void> {
      isClosed = true;
      switchboard.close();
      await filing;
      await database.close();
    },
  };
}
