import type { ShelfName } from "../../../core/records/shelfNames";
import type { Change } from "../../../features/classes/model/requests";
import type { Context, Handlers } from "../context";
import { parsed } from "../database/tables";
import { takeChanges } from "../records";
import { timetableOf, workInHand } from "../timetable";

/** A page merges this many between two keys. */
const RECORDS_AN_ANSWER = 200;
/** An answer ends with the record that takes it past this many characters. */
const ANSWER_FULL_AT = 2_000_000;
const LATEST_ROUNDS = 30;
const MOST_ESSENTIALS = 3000;
const ESSENTIAL: readonly ShelfName[] = [
  "completions",
  "coaches",
  "games",
  "notes",
  "signatures",
  "bookmarks",
  "layouts",
  "presets",
  "tags",
];

function thatFit<Item extends { readonly size: number }>(
  items: readonly Item[],
): Item[] {
  let sum = 0;
  return items.filter(({ size }) => (sum += size) - size < ANSWER_FULL_AT);
}

async function changesBetween(
  { db, me }: Context,
  after: number,
  upTo: number,
): Promise<(Change & { readonly seq: number })[]> {
  const rows = await db
    .selectFrom("records")
    .select(["seq", "shelf", "record"])
    // A journal comes when it is opened.
    .select((row) =>
      row
        .case()
        .when("shelf", "<>", "rounds")
        .then(row.ref("body"))
        .end()
        .as("body"),
    )
    .where("person_id", "=", me.id)
    .where("seq", ">", after)
    .where("seq", "<=", upTo)
    .orderBy("seq")
    .execute();
  return rows.map(({ seq, shelf, record, body }) => ({
    seq,
    shelf,
    record: parsed(record),
    body: body === null ? undefined : parsed(body),
  }));
}

export const sync: Handlers<
  "send" | "sync" | "standing" | "essentials" | "journals"
> = {
  async send({ changes, clock }, context) {
    const { refused } = await takeChanges(context, context.me, changes, clock);
    return { refused };
  },

  async sync({ changes, clock, after }, context) {
    const { db, me, school } = context;
    const { refused, echoes, seq } = await takeChanges(
      context,
      me,
      changes,
      clock,
    );
    const next = await db
      .selectFrom("records")
      .select(["seq", "size"])
      .where("person_id", "=", me.id)
      .where("seq", ">", after)
      .orderBy("seq")
      .limit(RECORDS_AN_ANSWER)
      .execute();
    const page = thatFit(next);
    const upTo = page.at(-1)?.seq ?? seq;
    const isAllEchoes = page.every((record) => echoes.has(record.seq));
    const news = isAllEchoes ? [] : await changesBetween(context, after, upTo);
    return {
      refused,
      epoch: school.epoch,
      changes: news.filter((change) => !echoes.has(change.seq)),
      upTo,
      hasMore: upTo < seq,
    };
  },

  async standing({ clock }, context) {
    const { id, name, role, isOwn } = context.me;
    return {
      person: { id, name, role, isOwn },
      timetable: await timetableOf(context, clock),
    };
  },

  async essentials(_, context) {
    const { db, me } = context;
    const own = db
      .selectFrom("records")
      .select(["shelf", "record"])
      .where("person_id", "=", me.id)
      .limit(MOST_ESSENTIALS);
    const rounds = db
      .selectFrom("rounds")
      .select("key")
      .where("person_id", "=", me.id);
    const work = (await workInHand(context)).map((set) => set.work);
    const parts = [
      own.where("shelf", "in", ESSENTIAL),
      ...[
        rounds.orderBy("started_at", "desc").limit(LATEST_ROUNDS),
        ...(work.length > 0 ? [rounds.where("work", "in", work)] : []),
      ].map((keys) =>
        own
          .where("shelf", "in", ["rounds", "taggings"])
          .where("key", "in", keys),
      ),
    ];
    const rows = await Promise.all(parts.map((part) => part.execute()));
    return rows
      .flat()
      .map(({ shelf, record }) => ({ shelf, record: parsed(record) }));
  },

  async journals({ rounds }, { db, me }) {
    const journals: unknown[] = [];
    let size = 0;
    for (const id of rounds) {
      if (size > ANSWER_FULL_AT) break;
      const { body } = (await db
        .selectFrom("records")
        .select("body")
        .where("person_id", "=", me.id)
        .where("shelf", "=", "rounds")
        .where("key", "=", JSON.stringify([id]))
        .executeTakeFirst()) ?? { body: null };
      size += body?.length ?? 0;
      journals.push(body === null ? null : parsed(body));
    }
    return journals;
  },
};
