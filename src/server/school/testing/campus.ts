import { LocalPresence } from "@colyseus/core";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished } from "vitest";
import { SchoolClient } from "../../../../scripts/schoolClient";
import { openDatabase, type Whereabouts } from "../database/open";
import { openSchool } from "../openSchool";
import { freshSecret } from "../secrets";

/** With it, every test here runs on that PostgreSQL, in a database of its own. */
export const POSTGRES = process.env.TEST_DATABASE;

export async function freshPlace(): Promise<Whereabouts> {
  const data = mkdtempSync(join(tmpdir(), "keystride-"));
  onTestFinished(() => rmSync(data, { recursive: true, force: true }));
  if (!POSTGRES) return { data };
  const [name, client] = [`test_${freshSecret(8)}`, new pg.Client(POSTGRES)];
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return { data, database: new URL(name, POSTGRES).href };
}

/** A school's server for one test. Its clock moves only when `time.now` is set. */
export async function openCampus({
  isOpenToAll = false,
  place = undefined as Whereabouts | undefined,
} = {}) {
  place ??= await freshPlace();
  const time = { now: Date.parse("2026-03-04T10:00:00Z") };
  const database = await openDatabase(place);
  const school = openSchool(
    database,
    new LocalPresence(),
    { isOpenToAll, trustsProxy: true, classAddress: () => undefined },
    () => time.now,
  );
  const http = createServer(school.listener).listen(0, "127.0.0.1");
  school.takeSockets(http);
  await once(http, "listening");
  onTestFinished(async () => {
    http.close().closeAllConnections();
    await school.close();
  });
  const address = `http://127.0.0.1:${(http.address() as AddressInfo).port}/`;
  const browser = () => new SchoolClient(address, () => time.now);
  return { place, time, database, school, address, browser };
}

/** The same with an administrator, who teaches Ana and Ben. */
export async function openLesson(options?: Parameters<typeof openCampus>[0]) {
  const campus = await openCampus(options);
  const teacher = await campus
    .browser()
    .accept((await campus.school.announce(""))!);
  const { id: group, cards } = await teacher.makeClass("Year 4", [
    "Ana Silva",
    "Ben Cole",
  ]);
  const ana = await campus.browser().showCard(cards[0]!.secret);
  const ben = await campus.browser().showCard(cards[1]!.secret);
  const invite = async (role: "teacher" | "learner", name: string) =>
    campus
      .browser()
      .accept((await teacher.ask("invite", { role })).secret, name);
  return { ...campus, teacher, group, cards, ana, ben, invite };
}
