import { read } from "../../../core/history/read";
import { Refusal } from "../../../core/refusal";
import { markOf } from "../../../features/assignments/model/mark";
import { openResult } from "../../../features/assignments/model/resultLink";
import { STORAGE_A_CLASS } from "../../../features/classes/model/limits";
import {
  id as idFormat,
  type Asked,
} from "../../../features/classes/model/requests";
import {
  keptResultOf,
  mergeResults,
  type KeptResult,
} from "../../../features/gradebook/model/keptResult";
import { refuse, type Context, type Handlers, type Row } from "../context";
import { parsed } from "../database/tables";
import { holdClass, holdPerson, pupilsOf } from "../people";
import { addTopic, fileByName, putResult } from "../results";
import { pupilIdFor } from "../roster";

/* Results that came as links or files, and what a teacher does with any result. */

type Sent = Asked<"addResults">["results"][number];

/** The server marks it again from its keys. */
function opened(
  { seal, envelope, day, codes }: Sent,
  group: string,
): KeptResult | undefined {
  const result = openResult(seal);
  const mark = result instanceof Refusal ? undefined : markOf(result);
  if (mark === undefined) return undefined;
  const kept = keptResultOf(
    { seal, mark: { ...mark, day: day ?? mark.day }, envelope },
    { class: group },
    "",
  );
  return read(idFormat, kept.id) === undefined
    ? undefined
    : { ...kept, codes: codes ?? kept.codes };
}

function storedResult(
  { db }: Context,
  group: string,
  id: string,
): Promise<Row<"results"> | undefined> {
  return db
    .selectFrom("results")
    .selectAll()
    .where("class_id", "=", group)
    .where("id", "=", id)
    .executeTakeFirst();
}

function wholeResult(row: Row<"results"> | undefined): KeptResult | undefined {
  return row?.result
    ? {
        ...parsed<KeptResult>(row.result),
        seal: row.seal,
        filing: { class: row.class_id, pupil: row.person_id ?? undefined },
      }
    : undefined;
}

export const marking: Handlers<
  "addResults" | "result" | "fileResults" | "removeResult"
> = {
  async addResults({ class: id, results, shares, restores }, context) {
    let { size } = await holdClass(context, id);
    const pupils = new Set((await pupilsOf(context, id)).map((it) => it.id));
    const tally = { added: 0, known: 0, damaged: 0 };
    const heldBack: number[] = [];
    for (const [at, sent] of results.entries()) {
      const result = opened(sent, id);
      const row = result && (await storedResult(context, id, result.id));
      const own = wholeResult(row);
      if (result === undefined) tally.damaged++;
      else if (row && !own && !restores) heldBack.push(at);
      else {
        const given = sent.pupil && pupilIdFor(context, id, sent.pupil);
        const pupil = given && pupils.has(given) ? given : undefined;
        const after = own
          ? { ...mergeResults(own, result), filing: own.filing }
          : { ...result, filing: { class: id, pupil } };
        tally[own ? "known" : "added"]++;
        size += after.seal.length - (own?.seal.length ?? 0);
        await putResult(context, after);
      }
    }
    size += JSON.stringify(shares).length;
    if (size > STORAGE_A_CLASS) refuse("class-full");
    for (const share of shares)
      if (read(idFormat, share.brief.id) !== undefined)
        await addTopic(
          context,
          { class_id: id, id: share.brief.id, added_at: context.now },
          [share],
        );
    await context.db
      .updateTable("classes")
      .set({ size })
      .where("id", "=", id)
      .execute();
    if (results.some(({ pupil }) => pupil === undefined))
      await fileByName(context, id);
    context.tell({ kind: "page", class: id });
    return { ...tally, heldBack };
  },

  result: async ({ class: id, result }, context) =>
    wholeResult(await storedResult(context, id, result)) ?? refuse("gone"),

  async fileResults({ class: id, pupil, results }, context) {
    if ((await holdPerson(context, pupil)).class_id !== id) refuse("gone");
    await context.db
      .updateTable("results")
      .set({ person_id: pupil })
      .where("class_id", "=", id)
      .where("id", "in", ["", ...results])
      .execute();
    context.tell({ kind: "page", class: id });
  },

  /** Its id stays, so that the same link does not bring it back. */
  async removeResult({ class: id, result }, { db, tell }) {
    await db
      .updateTable("results")
      .set({ result: null, seal: "", is_done: 0 })
      .where("class_id", "=", id)
      .where("id", "=", result)
      .execute();
    tell({ kind: "page", class: id });
  },
};
