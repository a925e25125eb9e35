import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { pick, seededRandom } from "../../../core/random";
import { withThing } from "../../../core/records/edited";
import {
  failOnPut,
  openPage,
  type Disk,
} from "../../../platform/storage/testing/computer";
import type { Gradebook } from "../model/gradebook";
import {
  filed,
  keptResultOf,
  NO_CLASS,
  type Received,
} from "../model/keptResult";
import { previewOf } from "../model/preview";
import { byId } from "../model/resultLists";
import { CLASS } from "../model/schoolClass";
import { sheetOf } from "../model/sheet";
import { anyClass, anyResult, perhaps, WORK } from "../model/testing/muddle";
import { written } from "../model/testing/written";

afterEach(() => void vi.restoreAllMocks());

async function openTab(disk?: Disk) {
  const page = await openPage(disk);
  const book = new (await import("./openBook")).OpenBook();
  onTestFinished(book.follow());
  const { blankRecord, freshAuthor } =
    await import("../../../platform/storage/editing");
  return {
    ...page,
    ...(await import("./bookParts")),
    ...(await import("../../../platform/storage/changes")),
    book,
    saveClass: (group: Gradebook["group"], record = blankRecord(group.id)) =>
      page.keepCopies({
        classes: [withThing(CLASS, record, group, freshAuthor())],
      }),
  };
}

const inOrder = (book: Gradebook) => ({
  ...book,
  results: book.results.toSorted(byId),
});

function shown(book: Gradebook) {
  return {
    classes: book.classes,
    sheet: written(sheetOf(book.group, book.results, book)),
    fromRooms: book.results.filter(({ filing }) => filing.class === NO_CLASS),
  };
}

/** A column's title and place are no part of a preview. */
function verdict(book: Gradebook, received: Received, chosen?: string) {
  const { entry, group, isFiled, isNew } = previewOf(book, received, chosen);
  return { ...entry, column: undefined, group, isFiled, isNew };
}

const inClass = (id: string, received: Received) =>
  keptResultOf(received, { class: id }, "default");

test.each([1, 2, 3, 4, 5, 6])(
  "what is read in part gives the answers of the whole gradebook, from seed %i",
  { tags: "slow" },
  async (seed) => {
    const random = seededRandom(seed);
    const tab = await openTab();
    const sent: Received[] = [];
    const anyId = () => pick(random, ["a", "b", "c"]);
    const next = () => {
      sent.push(perhaps(random, sent) ?? anyResult(random));
      return sent.at(-1)!;
    };
    for (const id of ["a", "b"]) tab.saveClass(anyClass(random, id));
    const store = () =>
      tab.keepCopies({
        results: [inClass(perhaps(random, [NO_CLASS]) ?? anyId(), next())],
      });
    for (let count = 0; count < 10; count++) store();
    await tab.unwrittenOf();
    // This one knows of them only from the database.
    const { book } = Object.assign(tab, await openTab(tab.disk));

    async function add(whole: Gradebook) {
      const received = [next(), next()];
      const part = await tab.loadBookToAdd(received);
      expect(tab.addResults(part, received)).toEqual(
        tab.addResults(whole, received),
      );
    }
    const any = ({ results }: Gradebook) =>
      results.length > 0 ? [pick(random, results)] : [];
    const changes: ((whole: Gradebook) => unknown)[] = [
      add,
      add,
      store,
      (whole) => perhaps(random, [tab.removeResults(any(whole))])?.(),
      (whole) =>
        tab.keepCopies({
          results: any(whole).map((one) => filed(one, { class: anyId() })),
        }),
      () => tab.chooseClass(anyId()),
      (whole) =>
        pick(random, [
          () => tab.saveClass(anyClass(random, whole.group.id), whole.record),
          () => tab.removeClass({ ...whole, results: [] }),
          () => tab.saveClass(anyClass(random, "c")),
          () => tab.noteShared(pick(random, WORK)),
          () => tab.announceChange(["results"]),
        ])(),
      () =>
        vi.isMockFunction(IDBObjectStore.prototype.put)
          ? vi.restoreAllMocks()
          : failOnPut(),
    ];

    let whole = inOrder(await tab.loadBook());
    for (let step = 0; step < 30; step++) {
      await pick(random, changes)(whole);
      const part = await book.read();
      whole = inOrder(await tab.loadBook());
      expect(shown(part)).toEqual(shown(whole));

      const [received, chosen] = [next(), perhaps(random, ["a", "b"])];
      expect(
        verdict(await tab.loadBookToJudge(received, chosen), received, chosen),
      ).toEqual(verdict(whole, received, chosen));
      const ids = (results: Gradebook["results"]) =>
        results.map(({ id }) => id).sort();
      expect(ids(await tab.loadResultsOf("room-1"))).toEqual(
        ids(whole.results.filter(({ mark }) => mark.brief.id === "room-1")),
      );
    }
    vi.restoreAllMocks();
    tab.writeQueued();
    await tab.unwrittenOf();
  },
);

/** Two classes, with the first open. */
async function school() {
  const random = seededRandom(0);
  const tab = await openTab();
  for (const id of ["a", "b"]) tab.saveClass({ id, name: id, pupils: [] });
  await tab.unwrittenOf();
  let count = 0;
  function result(group: string, ...prints: string[]) {
    const { seal, mark } = anyResult(random);
    return inClass(group, {
      seal,
      mark: { ...mark, by: `${count++}`, prints },
    });
  }
  const put = (...records: [id: string, record: unknown][]) =>
    tab.attempt((database) =>
      Promise.all(
        records.map(([id, one]) =>
          database.put("results", one, ["default", id]),
        ),
      ),
    );
  return { tab, result, put };
}

test("another tab's result is read alone, with the same typing from another class", async () => {
  const { tab, result, put } = await school();
  const [own, copy, other] = [result("a"), result("b", "same"), result("b")];
  await put([own.id, own], [copy.id, copy], [other.id, other]);
  const before = await tab.book.read();
  expect(before.results).toEqual([own]);

  const added = result("a", "same");
  (await openTab(tab.disk)).keepCopies({ results: [added] });
  await vi.waitFor(async () =>
    expect((await tab.book.read()).results).toEqual(
      [own, copy, added].sort(byId),
    ),
  );
  const after = await tab.book.read();
  expect(after.results).toContain(before.results[0]);
  expect(after.group).toBe(before.group);
});

test("a class that is most of the gradebook finds the same typing in the rest", async () => {
  const { tab, result, put } = await school();
  const own = result("a", ...Array.from({ length: 2500 }, (_, at) => `${at}`));
  const [copy, other] = [result("b", "7"), result("b", "none")];
  await put([own.id, own], [copy.id, copy], [other.id, other]);
  expect((await tab.book.read()).results).toEqual([own, copy].sort(byId));
});

test("a class that is being edited, and what was just added, stay at hand when another is opened", async () => {
  const { tab, result, put } = await school();
  const [old, added] = [result("a"), result("a")];
  await put([old.id, old]);
  tab.keepCopies({ results: [added] });
  tab.chooseClass("b");
  expect((await tab.book.read("a")).results).toEqual([old, added].sort(byId));
  expect((await tab.book.read()).results).toEqual([added]);
});

test("a damaged result is counted in its class, and a newer one or one with no class in every class", async () => {
  const { tab, result, put } = await school();
  const [damaged, newer] = [result("b"), result("b")];
  await put(
    [damaged.id, { ...damaged, seal: 7 }],
    [newer.id, { ...newer, version: 3 }],
    ["junk", "junk"],
    ["deleted", { version: 1, id: "deleted", deleted: 0 }],
  );
  await tab.book.read();
  await tab.book.seekStrays();
  expect((await tab.book.read()).unread).toBe(2);
  tab.chooseClass("b");
  expect((await tab.book.read()).unread).toBe(3);
  expect((await tab.loadBook()).unread).toBe(3);
  tab.keepCopies({ results: [damaged] });
  expect(await tab.book.read()).toMatchObject({
    results: [damaged],
    unread: 2,
  });
});

test("a read that the browser refuses is made again", async () => {
  const { tab, result } = await school();
  await tab.book.read();
  const added = result("a");
  tab.keepCopies({ results: [added] });
  await tab.unwrittenOf();
  vi.spyOn(IDBObjectStore.prototype, "get").mockImplementation(() => {
    throw new DOMException("refused", "SecurityError");
  });
  await tab.book.read();
  vi.restoreAllMocks();
  expect((await tab.book.read()).results).toEqual([added]);
});
