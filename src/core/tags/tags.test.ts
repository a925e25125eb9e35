import fc from "fast-check";
import { expect, test } from "vitest";
import { laterCopy } from "../history/laterCopy";
import { imported, typed } from "../history/testing/rounds";
import { laterNamed, type Named } from "../records/named";
import {
  mergeTaggings,
  roundsTagged,
  taggingFor,
  tagsFrom,
  tagsLedBy,
  tagsOn,
  withTag,
  type TagBook,
  type Tagging,
} from "./tags";

const owned = { version: 1, profile: "default" } as const;
const named = (id: string, name: string, revision = 0): Named => ({
  ...owned,
  id,
  name,
  revision,
});
const tags = tagsFrom([
  named("t2", "Tired"),
  named("k", "keyboard"),
  named("t1", "tired"),
]);
const [keyboard, tired] = [tags[0]!, tags[1]!];
const round = (ids?: string) => typed("2026-03-02", 100, 0, 60, { tags: ids });
const bookOf = (...all: Tagging[]): TagBook => ({
  tags,
  taggings: new Map(all.map((one) => [one.id, one])),
});

function expectLawful<Value>(
  value: fc.Arbitrary<Value>,
  merge: (one: Value, other: Value) => Value,
) {
  fc.assert(
    fc.property(value, value, value, (a, b, c) => {
      expect(merge(a, b)).toEqual(merge(b, a));
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
      expect(merge(a, a)).toEqual(a);
    }),
  );
}

test("copies of a name, or of a round's tags, may meet in any order", () => {
  const letter = fc.constantFrom("a", "b", "c");
  expectLawful(
    fc.tuple(letter, fc.nat(2)).map((copy) => named("id", ...copy)),
    laterNamed,
  );
  expectLawful(
    fc
      .dictionary(letter, fc.nat(4), { noNullPrototype: true })
      .map((turns): Tagging => ({ ...owned, id: "id", turns })),
    mergeTaggings,
  );
});

test("two computers' tags of one name are one tag", () => {
  const rounds = [
    round("t1"),
    round("k t2"),
    round("k"),
    round("t11"),
    round(),
  ];
  expect(tags.map(({ name }) => name)).toEqual(["keyboard", "tired"]);
  expect(roundsTagged(rounds, "t2", bookOf())).toEqual(rounds.slice(0, 2));
  expect(roundsTagged(rounds, "deleted", bookOf())).toEqual([]);
  expect(roundsTagged(rounds, undefined, bookOf())).toBe(rounds);
  expect(withTag("t2 k t1", tired, false)).toBe("k");
  expect(withTag("", tired, true)).toBe("t1 t2");
});

test("different changes to one round are both kept, and an old copy undoes neither", () => {
  const own = round("t1 t2");
  const off = taggingFor(own, tired, false, bookOf());
  const both = mergeTaggings(off, taggingFor(own, keyboard, true, bookOf()));
  expect(tagsOn(own, bookOf(both))).toEqual([keyboard]);
  const again = mergeTaggings(both, taggingFor(own, tired, true, bookOf(both)));
  expect(tagsOn(own, bookOf(mergeTaggings(again, off)))).toEqual(tags);
});

test("a round from another tutor can be tagged", () => {
  const own = imported("2026-03-02");
  const book = bookOf(taggingFor(own, tired, true, bookOf()));
  expect(tagsOn(own, book)).toEqual([tired]);
});

test("a round is the best for those of its tags that no rival has", () => {
  const [own, rival] = [round("k t1"), round("t2")];
  expect(tagsLedBy(own, [own, rival, round()], bookOf())).toEqual([keyboard]);
  const book = bookOf(taggingFor(rival, tired, false, bookOf()));
  expect(tagsLedBy(own, [own, rival], book)).toEqual(tags);
});

test("a tag of two records outlasts the loss of either", () => {
  const [begun, later] = [round(withTag("", tired, true)), round()];
  const book = bookOf(taggingFor(later, tired, true, bookOf()));
  for (const record of tired.records)
    for (const one of [begun, later])
      expect(tagsOn(one, { ...book, tags: tagsFrom([record]) })).toHaveLength(
        1,
      );
});

test("of two copies of a round, the one with its tags is kept", () => {
  const tagged = round("t1");
  const bare = { ...tagged, tags: undefined };
  expect([
    laterCopy<typeof tagged>(bare, tagged),
    laterCopy<typeof tagged>(tagged, bare),
  ]).toEqual([tagged, tagged]);
});
