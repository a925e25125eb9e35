import type { ShelfName } from "../../core/records/shelfNames";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import {
  assignmentOf,
  resultOf,
} from "../../features/assignments/model/testing/pupil";
import {
  changeOf,
  withResultsInClass,
} from "../../features/gradebook/model/classes";
import { firstProgress } from "../../features/garden/model/journey";
import { markOf } from "../../features/assignments/model/mark";
import type { SchoolClass } from "../../features/gradebook/model/schoolClass";
import { canonical } from "../../core/records/order";
import { SHELF_NAMES } from "../../core/records/shelfNames";
import { shelfNamed } from "../../core/records/shelves";
import { valuesIn } from "../../core/records/versions";
import { toPassage } from "../../core/typing/passage";
import { openPage, type Page } from "./testing/computer";

/* Three computers of one teacher, used at random. Who had seen what is tracked here, apart from the code's own clocks. */

interface Edit {
  readonly thing: string;
  /** A deletion has none. */
  readonly field?: string;
  readonly value: string;
  readonly saw: ReadonlySet<Edit>;
}

interface Computer {
  readonly page: Page;
  seen: Set<Edit>;
}

const SONG = {
  title: "Song",
  lang: "",
  companions: [],
  phrases: ["a", "b"].map((label) => [{ label, entries: [] }]),
};
const RESULTS = ["Ana", "Ben"].map((name) => ({
  seal: name,
  mark: markOf(resultOf(name, assignmentOf("as ad as ad")))!,
}));
const step = (text: string) => ({ kind: "text", title: "", text }) as const;

async function editClass(
  page: Page,
  change: (group: SchoolClass) => SchoolClass,
) {
  const book = await page.loadBook();
  const group = change(book.group);
  page.changeClass(book, changeOf(group));
}

/** Each gives what it edited, as the thing and the field, if the outcome is to be checked. */
const ACTS: Record<
  string,
  (page: Page, value: string, n: number) => Promise<readonly string[] | void>
> = {
  async title(page, title) {
    const editing = await page.editAssignment("a");
    editing.edit({ ...editing.thing, title });
    return ["a", "title"];
  },
  async note(page, note) {
    const editing = await page.editAssignment("a");
    editing.edit({ ...editing.thing, note });
    return ["a", "note"];
  },
  async addStep(page, text, n) {
    const editing = await page.editAssignment("a");
    const { steps } = editing.thing;
    editing.edit({
      ...editing.thing,
      steps: steps.toSpliced(n % (steps.length + 1), 0, step(text)),
    });
    return ["a", text];
  },
  async deleteAssignment(page) {
    (await page.editAssignment("a")).remove();
    return ["a"];
  },
  async songTitle(page, title) {
    const editing = await page.editSong("s", SONG);
    editing.edit({ ...editing.thing, title });
    return ["s", "title"];
  },
  async songPhrase(page, label, n) {
    const editing = await page.editSong("s", SONG);
    editing.edit({
      ...editing.thing,
      phrases: editing.thing.phrases.with(n % 2, [{ label, entries: [] }]),
    });
    return ["s", `phrase ${n % 2}`];
  },
  async className(page, name) {
    await editClass(page, (group) => ({ ...group, name }));
    return ["c", "name"];
  },
  async addPupil(page, name) {
    await editClass(page, (group) => ({
      ...group,
      pupils: [...group.pupils, { id: name, name, aliases: [] }],
    }));
    return ["c", name];
  },
  async removePupil(page, _, n) {
    const { pupils } = (await page.loadBook()).group;
    const pupil = pupils[n % pupils.length];
    await editClass(page, (group) => ({
      ...group,
      pupils: group.pupils.filter(({ id }) => id !== pupil?.id),
    }));
    return pupil && ["c", pupil.id, "removed"];
  },
  async type(page, id, n) {
    await page.type(id, {
      stars: 1 + (n % 3),
      bookmark: { text: "book", place: n, lap: n % 2, left: 0 },
    } as object);
    return [id, "round"];
  },
  async deleteRound(page, _, n) {
    const { values } = await page.loadRounds();
    const round = values[n % values.length];
    if (round) await page.deleteRound(round);
    return round && [round.id];
  },
  async addResult(page, _, n) {
    page.addResults(await page.loadBook(), [RESULTS[n % 2]!]);
  },
  async moveResult(page, group) {
    const book = await page.loadBook();
    page.changeClass(
      book,
      withResultsInClass(changeOf(book.group), book.results.slice(0, 1), group),
    );
  },
  async deleteResult(page) {
    page.removeResults((await page.loadBook()).results.slice(0, 1));
  },
  async text(page, title, n) {
    const { id } = await page.addText(title, toPassage("a book"));
    if (n % 2) await page.removeText(id);
  },
  async coach(page, _, n) {
    await page.updateCoach("us", (coach) =>
      n % 2
        ? { ...coach, chosen: "abc".slice(n % 3) }
        : {
            ...coach,
            path: { targetWpm: n, looksAtKeys: false, startedAt: 0 },
          },
    );
  },
  async garden(page, _, n) {
    await page.changeGameProgress("garden", (before) => {
      const own = before?.kind === "garden" ? before : firstProgress("default");
      return n % 2
        ? { ...own, isUntimed: !own.isUntimed, level: n }
        : { ...own, solves: own.solves + 1, times: { [n % 4]: n } };
    });
  },
  async grammar(page, character, n) {
    await page.changeGameProgress("grammar", () => ({
      ...({
        version: 1,
        id: "grammar",
        profile: "default",
        kind: "grammar",
      } as const),
      records: { [n % 2]: [n % 3, n % 5] },
      answered: n,
      character,
      seconds: n % 2,
    }));
  },
  sign: (page, name) => page.sign("work", name),
};

const computerAt = fc.nat(2);
const turn = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      at: computerAt,
      act: fc.constantFrom(...Object.keys(ACTS)),
      n: fc.nat(50),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      at: computerAt,
      act: fc.constant("clock"),
      n: fc.integer({ min: -900, max: 900 }),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      at: computerAt,
      act: fc.constant("back up"),
      n: fc.constant(0),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      at: computerAt,
      act: fc.constant("import"),
      n: fc.nat(50),
    }),
  },
);
const PAIRS = [
  [0, 1],
  [0, 2],
  [1, 0],
  [1, 2],
  [2, 0],
  [2, 1],
] as const;

const shelvesIn = (file: string): Record<ShelfName, unknown[]> =>
  JSON.parse(file).profiles[0].shelves;

/** A coach's skills are a map, which is stored in no set order. */
function normal(record: unknown) {
  return canonical(
    JSON.parse(JSON.stringify(record), (name, value) =>
      ["key", "pair", "word"].includes(name) && Array.isArray(value)
        ? Object.fromEntries(value)
        : value,
    ),
  );
}

function expectLawful(files: readonly string[]) {
  for (const shelf of SHELF_NAMES) {
    const merge = (one: unknown, other: unknown) =>
      shelfNamed(shelf).arrivalOf(other)!.over(one, "default");
    const copies = new Map<string, Map<string, unknown>>();
    for (const record of files.flatMap(
      (file) => shelvesIn(file)[shelf] ?? [],
    )) {
      const key = String(shelfNamed(shelf).arrivalOf(record)!.key);
      copies.set(
        key,
        (copies.get(key) ?? new Map()).set(canonical(record), record),
      );
    }
    for (const own of copies.values()) {
      const all = [...own.values()];
      for (const [at, a] of all.entries()) {
        const [b, c] = [all[(at + 1) % all.length], all[(at + 2) % all.length]];
        expect(normal(merge(a, a)), shelf).toBe(normal(a));
        expect(normal(merge(a, b)), shelf).toBe(normal(merge(b, a)));
        expect(normal(merge(merge(a, b), c)), shelf).toBe(
          normal(merge(a, merge(b, c))),
        );
      }
    }
  }
}

function expectNoEditLost(edits: readonly Edit[], file: string) {
  const {
    assignments = [],
    classes = [],
    songs = [],
    rounds = [],
  } = shelvesIn(file);
  const values = [...assignments, ...classes, ...songs].flatMap((record) =>
    [...valuesIn((record as { versions: [] }).versions).values()].flat(),
  );
  const held = JSON.stringify([
    values,
    rounds.filter(shelfNamed("rounds").isLive),
  ]);
  for (const edit of edits.filter(
    ({ field, value }) => field && value !== "removed",
  )) {
    const later = edits.filter(
      ({ thing, saw }) => thing === edit.thing && saw.has(edit),
    );
    const isReplaced = later.some(({ field }) => field === edit.field);
    const isDeleted = later.some(({ field }) => field === undefined);
    const isAnyDeleted = edits.some(
      ({ thing, field }) => thing === edit.thing && !field,
    );
    if (!isReplaced && !isDeleted) expect(held).toContain(`"${edit.value}"`);
    // An edit that a deletion had not seen keeps its thing whole, older values and all.
    else if (edit.field === "round" || !isAnyDeleted)
      expect(held).not.toContain(`"${edit.value}"`);
  }
}

afterEach(() => vi.useRealTimers());

test(
  "three copies that are edited apart, and merged in any order, end the same with no edit lost",
  { tags: "slow" },
  async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    await fc.assert(
      fc.asyncProperty(
        fc.array(turn, { minLength: 25, maxLength: 50 }),
        fc.shuffledSubarray([...PAIRS], { minLength: PAIRS.length }),
        async (turns, order) => {
          const first = await openPage();
          await first.addAssignment({ ...assignmentOf("one"), id: "a" });
          await editClass(first, (group) => group);
          const start = await first.backUp();
          const computers: Computer[] = [{ page: first, seen: new Set() }];
          while (computers.length < 3) {
            const page = await openPage();
            await page.bringIn(start);
            computers.push({ page, seen: new Set() });
          }

          const [edits, clocks]: [Edit[], number[]] = [[], [0, 0, 0]];
          const backups = [{ file: start, seen: new Set<Edit>() }];
          async function backUp({ page, seen }: Computer) {
            page.focus();
            backups.push({ file: await page.backUp(), seen: new Set(seen) });
            return backups.at(-1)!;
          }
          async function bringIn(
            computer: Computer,
            { file, seen }: (typeof backups)[number],
          ) {
            computer.page.focus();
            expect(await computer.page.bringIn(file)).toMatchObject({
              stage: "done",
              unreadCount: 0,
            });
            computer.seen = new Set([...computer.seen, ...seen]);
          }

          for (const [index, { at, act, n }] of turns.entries()) {
            const computer = computers[at]!;
            computer.page.focus();
            vi.setSystemTime(Date.UTC(2026, 0, 1 + clocks[at]!, 0, index));
            if (act === "clock") clocks[at] = n;
            else if (act === "back up") await backUp(computer);
            else if (act === "import")
              await bringIn(computer, backups[n % backups.length]!);
            else {
              const [thing, field, value = `v${index}`] =
                (await ACTS[act]!(computer.page, `v${index}`, n)) ?? [];
              expect(await computer.page.unwrittenOf()).toEqual([]);
              if (thing === undefined) continue;
              edits.push({ thing, field, value, saw: new Set(computer.seen) });
              computer.seen.add(edits.at(-1)!);
            }
          }

          for (const [from, to] of order)
            await bringIn(computers[to]!, await backUp(computers[from]!));
          const ends: string[] = [];
          for (const computer of computers)
            ends.push((await backUp(computer)).file);
          expect(ends.map((file) => normal(shelvesIn(file)))).toEqual(
            Array(3).fill(normal(shelvesIn(ends[0]!))),
          );
          expectNoEditLost(edits, ends[0]!);
          expectLawful(backups.map(({ file }) => file));
        },
      ),
      { seed: 17, numRuns: 15, endOnFailure: true },
    );
  },
);
