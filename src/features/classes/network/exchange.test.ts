import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { canonical } from "../../../core/records/order";
import { newDisk, openPage } from "../../../platform/storage/testing/computer";
import { openLesson } from "../../../server/school/testing/campus";

/* Three devices of one pupil, with the page's own storage and a real server between them. */

const realFetch = fetch;
type Fault = "none" | "request lost" | "answer lost";
type Lesson = Awaited<ReturnType<typeof openLesson>>;

async function deviceOf({ browser, address }: Lesson, card: string) {
  const client = await browser().showCard(card);
  const [disk, id] = [newDisk(), `school-${client.person}`];
  disk.local["keystride:signed-in"] = JSON.stringify({ id, name: "Ana" });
  const page = await openPage(disk);
  const [{ exchange, fetchEssentials }, { fetchJournals }] = [
    await import("./exchange"),
    await import("./journals"),
  ];
  function focus(fault: Fault = "none", meanwhile?: () => Promise<unknown>) {
    page.focus();
    vi.stubGlobal("fetch", async (path: string, request: RequestInit) => {
      if (fault === "request lost") throw new TypeError(fault);
      const cookie = Array.from(client.cookies, (pair) => pair.join("=")).join(
        "; ",
      );
      const response = await realFetch(address + path, {
        ...request,
        headers: { ...request.headers, cookie },
      });
      await meanwhile?.();
      if (fault === "answer lost") throw new TypeError(fault);
      return response;
    });
  }
  focus();
  await fetchEssentials(id);
  return {
    page,
    focus,
    exchange: () => exchange(id, true),
    async settle() {
      focus();
      while ((await exchange(id, true)).hasMore);
      await page.unwrittenOf("");
    },
    async holdings() {
      focus();
      await fetchJournals(id, await page.roundIds());
      const { shelves, settings } = JSON.parse(await page.backUp()).profiles[0];
      return {
        rounds: await page.roundIds(),
        all: canonical([shelves, settings]),
        settings: page.settings.get(),
      };
    },
  };
}

const turn = fc.record({
  at: fc.nat(2),
  act: fc.constantFrom(
    "type",
    "type",
    "carry on",
    "delete",
    "theme",
    "font",
    "exchange",
    "exchange",
    "type meanwhile",
  ),
  fault: fc.constantFrom<Fault>("none", "none", "request lost", "answer lost"),
  n: fc.nat(99),
});

afterEach(() => void vi.stubGlobal("fetch", realFetch));

test(
  "three devices that lose requests and answers end the same, with every round once and no deleted one",
  { tags: "slow" },
  async () => {
    const lesson = await openLesson();
    await fc.assert(
      fc.asyncProperty(
        fc.array(turn, { minLength: 25, maxLength: 40 }),
        async (turns) => {
          vi.stubGlobal("fetch", realFetch);
          const { id: group, cards } = await lesson.teacher.makeClass(
            String(Math.random()),
            ["Ana"],
          );
          const devices: Awaited<ReturnType<typeof deviceOf>>[] = [];
          while (devices.length < 3) {
            vi.stubGlobal("fetch", realFetch);
            devices.push(await deviceOf(lesson, cards[0]!.secret));
          }
          const [kept, chosen] = [
            new Set<string>(),
            {} as Record<string, string>,
          ];
          for (const [index, { at, act, fault, n }] of turns.entries()) {
            const { page, focus, exchange } = devices[at]!;
            focus(fault);
            const { values: rounds } = await page.loadRounds();
            const some = rounds[n % rounds.length];
            const carryOn = async () =>
              some && page.type(some.id, { revision: index + 2, stars: n % 4 });
            if (act === "type") {
              await page.type(`r${index}`);
              kept.add(`r${index}`);
            } else if (act === "carry on") await carryOn();
            else if (act === "delete" && some) {
              await page.deleteRound(some);
              kept.delete(some.id);
            } else if (act === "theme" || act === "font")
              page.changeSettings({
                [act]: (chosen[act] = act === "font" ? "dyslexic" : "dark"),
              });
            else {
              if (act === "type meanwhile") focus(fault, carryOn);
              await exchange().catch((refusal) =>
                expect([fault === "none", refusal.reason]).toEqual([
                  false,
                  "unreached",
                ]),
              );
            }
            await page.unwrittenOf();
          }

          for (const device of [...devices, ...devices]) await device.settle();
          const ends = [];
          for (const device of devices) ends.push(await device.holdings());
          expect(ends).toEqual([ends[0], ends[0], ends[0]]);
          expect(ends[0]).toMatchObject({
            rounds: [...kept].sort(),
            settings: chosen,
          });
          vi.stubGlobal("fetch", realFetch);
          expect((await lesson.teacher.page(group)).pupils[0]!.rounds).toBe(
            kept.size,
          );
        },
      ),
      { seed: 20, numRuns: 8, endOnFailure: true },
    );
  },
);

test("a record that a proxy finds too large is set aside, and holds up no other", async () => {
  const lesson = await openLesson();
  const device = await deviceOf(lesson, lesson.cards[0]!.secret);
  await device.page.type("a long one", { log: "x".repeat(400_000) });
  await device.page.type("short");
  const direct = fetch;
  vi.stubGlobal("fetch", async (path: string, request: RequestInit) =>
    (request.body as string).length > 100_000
      ? new Response("<h1>Too large</h1>", { status: 413 })
      : direct(path, request),
  );
  expect(await device.exchange()).toEqual({ hasMore: true, turnedDown: 0 });
  await expect(device.exchange()).rejects.toMatchObject({
    reason: "too-large",
  });
  expect(await device.exchange()).toEqual({ hasMore: false, turnedDown: 1 });
  vi.stubGlobal("fetch", realFetch);
  expect(
    await lesson.teacher.ask("rounds", { pupil: lesson.ana.person }),
  ).toMatchObject([{ id: "short" }]);
});

test(
  "a board, a fingering and a keymap reach another device",
  { tags: "slow" },
  async () => {
    const lesson = await openLesson();
    const { cards } = await lesson.teacher.makeClass("Boards", ["Ana"]);
    const home = await deviceOf(lesson, cards[0]!.secret);
    const chosen = { board: "split36", fingers: "r1left1.1" };
    const kept = {
      id: "own-en",
      name: "Mine",
      keymap: "split36\nq wS L1\n1 2",
    };
    home.page.changeSettings(chosen);
    home.page.keepCopies({
      layouts: [
        { ...kept, version: 1, profile: home.page.profileId(), revision: 1 },
      ],
    });
    await home.page.unwrittenOf();
    await home.settle();

    vi.stubGlobal("fetch", realFetch);
    const school = await deviceOf(lesson, cards[0]!.secret);
    await school.settle();
    const { shelves } = JSON.parse(await school.page.backUp()).profiles[0];
    expect(shelves.layouts).toMatchObject([kept]);
    expect(school.page.settings.get()).toMatchObject(chosen);
  },
);
