import { Refusal } from "../../../core/refusal";
import { troubleWith } from "../../../features/assignments/model/assignment";
import {
  termsOf,
  type Terms,
} from "../../../features/assignments/model/shares";
import {
  SETS_A_CLASS,
  STORAGE_A_CLASS,
} from "../../../features/classes/model/limits";
import type { Audience } from "../../../features/classes/model/requests";
import {
  targetsOver,
  type ClassSettings,
} from "../../../features/classes/model/settings";
import { refuse, type Handlers } from "../context";
import { parsed } from "../database/tables";
import { handIn, workOf } from "../handIn";
import { holdClass, pupilsOf } from "../people";
import { addTopic, resultsOf } from "../results";

export const work: Handlers<"setWork" | "withdrawWork" | "work"> = {
  async setWork({ class: id, id: set, audience, from, ...asked }, context) {
    const { db, now } = context;
    const group = await holdClass(context, id);
    const pupils = await pupilsOf(context, id);
    if (troubleWith(asked.assignment) instanceof Refusal) refuse("unreadable");
    if (
      audience.kind === "pupil" &&
      !pupils.some((it) => it.id === audience.pupil)
    )
      refuse("forbidden");
    const assignment = {
      ...asked.assignment,
      form: undefined,
      targets: targetsOver(
        parsed<ClassSettings>(group.settings).targets,
        asked.assignment.targets,
      ),
    };
    const row = {
      topic_id: assignment.id,
      work: workOf(assignment),
      audience: JSON.stringify(audience),
      is_withdrawn: 0 as const,
      from_day: from ?? null,
      due: assignment.due ?? null,
      added_at: now,
      assignment: JSON.stringify(assignment),
    };
    // Setting it again for the same pupils changes it.
    await db
      .updateTable("sets")
      .set({ is_withdrawn: 1 })
      .where((it) =>
        it.and({
          class_id: id,
          topic_id: row.topic_id,
          audience: row.audience,
        }),
      )
      .execute();
    await db
      .deleteFrom("sets")
      .where("class_id", "=", id)
      .where((it) =>
        it("id", "=", set).or(it.and({ work: row.work, is_withdrawn: 1 })),
      )
      .execute();
    await db
      .insertInto("sets")
      .values({ class_id: id, id: set, ...row })
      .execute();
    const all = await db
      .selectFrom("sets")
      .select(({ fn }) => [
        fn.countAll<number>().as("count"),
        fn.sum<number>(fn("length", ["assignment"])).as("size"),
      ])
      .where("class_id", "=", id)
      .executeTakeFirstOrThrow();
    if (all.count > SETS_A_CLASS || all.size + group.size > STORAGE_A_CLASS)
      refuse("class-full");
    const topic = { class_id: id, id: assignment.id, added_at: now };
    await addTopic(context, topic, [termsOf(asked.assignment)]);
    await addTopic(context, topic, [termsOf(assignment)]);
    for (const pupil of pupils) await handIn(context, pupil, row.work);
    context.tell({ kind: "timetable", class: id });
  },

  /** What has been handed in keeps its column. */
  async withdrawWork({ class: id, set }, { db, tell }) {
    const gone = await db
      .updateTable("sets")
      .set({ is_withdrawn: 1 })
      .where("class_id", "=", id)
      .where("id", "=", set)
      .returning("topic_id")
      .executeTakeFirst();
    if (gone) tell({ kind: "timetable", class: id });
  },

  async work({ class: id, columns }, context) {
    const { db } = context;
    const topics = await db
      .selectFrom("topics")
      .select(["id", "versions"])
      .where("class_id", "=", id)
      .where((topic) =>
        topic.or([
          topic.exists(
            topic
              .selectFrom("sets")
              .select("sets.id")
              .where("sets.class_id", "=", id)
              .where("is_withdrawn", "=", 0)
              .whereRef("topic_id", "=", "topics.id"),
          ),
          topic.exists(
            topic
              .selectFrom("results")
              .select("results.id")
              .where("results.class_id", "=", id)
              .whereRef("topic_id", "=", "topics.id")
              .where("result", "is not", null),
          ),
        ]),
      )
      .orderBy("added_at", "desc")
      .orderBy("id")
      .limit(columns + 1)
      .execute();
    const shown = topics.slice(0, columns);
    const ids = shown.map((topic) => topic.id);
    const sets = await db
      .selectFrom("sets")
      .select(["id", "topic_id", "audience", "from_day", "due"])
      .where("class_id", "=", id)
      .where("is_withdrawn", "=", 0)
      .where("topic_id", "in", ["", ...ids])
      .orderBy("added_at", "desc")
      .execute();
    return {
      columns: shown.map((topic) => ({
        id: topic.id,
        versions: parsed<Terms[]>(topic.versions),
      })),
      hasEarlier: topics.length > columns,
      sets: sets.map((set) => ({
        id: set.id,
        assignment: set.topic_id,
        audience: parsed<Audience>(set.audience),
        from: set.from_day ?? undefined,
        due: set.due ?? undefined,
      })),
      results: await resultsOf(context, id, "topic_id", ids),
    };
  },
};
