// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { saveFormat } from "../../engine/history/formats";
import { read } from "../../engine/history/read";
import { toPassage } from "../../engine/typing/passage";
import version1 from "../../engine/history/testing/version1.json";

function save({ id = "r1", revision = 1, stars = 1 } = {}) {
  const { summary, journal, completion } = version1.save;
  return read(saveFormat, {
    version: 1,
    summary: { ...summary, id, revision },
    journal: { ...journal, id },
    completion: { ...completion, stars },
  })!;
}

/** The storage modules as a freshly loaded page has them. */
async function openPage() {
  vi.resetModules();
  return {
    ...(await import("./outbox")),
    ...(await import("./history")),
    ...(await import("./trouble")),
    ...(await import("./settings")),
    ...(await import("./texts")),
  };
}

function fillTheDisk() {
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
}

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  localStorage.clear();
});
afterEach(() => vi.restoreAllMocks());

test("a lesson keeps its best stars", async () => {
  const page = await openPage();
  page.keep(save({ id: "a", stars: 3 }));
  page.keep(save({ id: "b", stars: 1 }));
  expect([...(await page.loadStars("en"))]).toEqual([["backspace-1", 3]]);
});

test("an old copy of a round never replaces a newer one", async () => {
  const page = await openPage();
  page.keep(save({ revision: 5 }));
  await page.loadRounds();
  page.keep(save({ revision: 4 }));
  expect(
    (await page.loadRounds()).values.map(({ revision }) => revision),
  ).toEqual([5]);
});

test("a round that was finished in one tab beats its later checkpoints from another", async () => {
  const page = await openPage();
  const left = (revision: number) => ({
    ...save(),
    summary: { ...save({ revision }).summary, outcome: "interrupted" as const },
  });
  for (const copy of [left(20), save({ revision: 8 }), left(21)]) {
    page.keep(copy);
    await page.refusedSaves();
  }
  expect((await page.loadRounds()).values).toMatchObject([
    { outcome: "finished" },
  ]);
});

test("a refused round is still listed, and is written once there is room", async () => {
  const page = await openPage();
  const full = fillTheDisk();
  page.keep(save({ id: "a" }));
  expect((await page.loadRounds()).values).toHaveLength(1);
  expect(page.storageTrouble.get()).toBe("refused");

  full.mockRestore();
  page.keep(save({ id: "b" }));
  expect(await page.refusedSaves()).toEqual([]);
  expect(page.storageTrouble.get()).toBeUndefined();
  expect((await (await openPage()).loadRounds()).values).toHaveLength(2);
});

test("a round that was unwritten when the page closed is recovered, once", async () => {
  const closing = await openPage();
  const full = fillTheDisk();
  closing.keep(save());
  closing.rescueUnwritten();
  await closing.refusedSaves();
  full.mockRestore();

  const page = await openPage();
  page.recoverRescued();
  expect((await page.loadRounds()).values).toHaveLength(1);
  expect(await page.loadRecentJournals(5)).toEqual([save().journal]);
  expect(localStorage).toHaveLength(0);
});

test("a later release's database is refused and left untouched", async () => {
  const later = await openDB("keystride", 99, {
    upgrade: (fresh) => fresh.createObjectStore("later"),
  });
  const page = await openPage();
  page.keep(save());
  expect(await page.refusedSaves()).toHaveLength(1);
  expect(page.storageTrouble.get()).toBe("newer");
  expect([...later.objectStoreNames]).toEqual(["later"]);
});

test("a later release's settings are not overwritten", async () => {
  localStorage.setItem("keystride:settings", '{"version":2}');
  const page = await openPage();
  page.changeSettings({ theme: "dark" });
  expect(localStorage.getItem("keystride:settings")).toBe('{"version":2}');
  expect(page.storageTrouble.get()).toBe("newer");
});

test("a dropped connection is made again, with no alarm", async () => {
  const page = await openPage();
  page.keep(save());
  await page.refusedSaves();
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementationOnce(() => {
    throw new DOMException("lost", "UnknownError");
  });
  expect((await page.loadRounds()).values).toHaveLength(1);
  expect(page.storageTrouble.get()).toBeUndefined();
});

test("a text with no room keeps its place for the visit, and its warning", async () => {
  const page = await openPage();
  const full = fillTheDisk();
  const { id } = await page.addText("Book", toPassage("a long book"));
  full.mockRestore();
  page.keep({ ...save(), bookmark: { text: id, place: 7 } });
  expect((await page.loadText(id))?.place).toBe(7);
  expect(page.storageTrouble.get()).toBe("text-refused");
});

test("a round left by a closed tab does not take a book's place backwards", async () => {
  const page = await openPage();
  const { id } = await page.addText("Book", toPassage("a long book"));
  const left = { ...save({ id: "a" }), bookmark: { text: id, place: 2 } };
  localStorage.setItem("keystride:rescued:a", JSON.stringify(left));
  page.keep({ ...save({ id: "b" }), bookmark: { text: id, place: 7 } });
  page.recoverRescued();
  expect((await page.loadText(id))?.place).toBe(7);
  expect((await page.loadRounds()).values).toHaveLength(2);
});
