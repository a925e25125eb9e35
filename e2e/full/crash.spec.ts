import { expect } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  namesFor,
  playedAt,
  roundAt,
  setWork,
} from "../../scripts/classesBench/rounds";
import { SchoolClient } from "../../scripts/schoolClient";
import { seededRandom } from "../../src/core/random";
import { test } from "../drivers/classroom";

const KILLS = 15;

test("kill -9 at random moments under load loses nothing that was confirmed", async ({
  campus,
}) => {
  test.setTimeout(180_000);
  const browser = () => new SchoolClient(campus.server.address);
  const teacher = await browser().accept(campus.invitation.split("/").at(-1)!);
  const { id, cards } = await teacher.makeClass("Year 4", namesFor(20));
  await setWork(teacher, id, 0);
  const pupils = await Promise.all(
    cards.map(({ secret }) => browser().showCard(secret)),
  );

  let isOver = false;
  let cutOff = 0;
  // A round that is not confirmed is never sent again, so that no second try can hide a loss.
  const typing = pupils.map(async (pupil) => {
    const confirmed: number[] = [];
    for (let at = 0; !isOver; at++) {
      await pupil
        .ask("send", {
          clock: pupil.clock,
          changes: [roundAt(at, Date.now(), at === 0)],
        })
        .then(
          () => confirmed.push(at),
          (error: Error) =>
            (cutOff += Number(!String(error.cause).includes("ECONNREFUSED"))),
        );
      await sleep(60);
    }
    return confirmed;
  });
  const random = seededRandom(9);
  for (let kill = 0; kill < KILLS; kill++) {
    await sleep(200 + 800 * random());
    await campus.server.stop("SIGKILL");
    await campus.start();
  }
  isOver = true;
  const confirmed = await Promise.all(typing);
  expect(cutOff).toBeGreaterThan(KILLS);
  expect(confirmed.flat().length).toBeGreaterThan(200);

  const page = await teacher.page(id);
  for (const [at, pupil] of pupils.entries()) {
    const stored: number[] = [];
    for (let after = 0, hasMore = true; hasMore;) {
      const answer = await pupil.sync([], after);
      stored.push(
        ...answer.changes.map(({ record }) =>
          parseInt((record as { id: string }).id.slice("round-".length), 10),
        ),
      );
      ({ upTo: after, hasMore } = answer);
    }
    expect(stored).toEqual(expect.arrayContaining(confirmed[at]!));
    // No transaction was left half done.
    expect(page.pupils[at]).toMatchObject({
      rounds: stored.length,
      lately: {
        rounds: stored.length,
        tally: {
          attempts: stored.reduce(
            (sum, one) => sum + playedAt(one).tally.attempts,
            0,
          ),
        },
      },
    });
  }
});
