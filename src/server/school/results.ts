import { isSame } from "../../core/records/order";
import { markOf } from "../../features/assignments/model/mark";
import type { FullResult } from "../../features/assignments/model/result";
import {
  sealResult,
  shortForm,
} from "../../features/assignments/model/resultLink";
import type { Terms } from "../../features/assignments/model/shares";
import {
  keptResultOf,
  NO_CLASS,
  type KeptResult,
} from "../../features/gradebook/model/keptResult";
import { rowsOf } from "../../features/gradebook/model/rows";
import type { Job } from "./context";
import { flag, parsed } from "./database/tables";
import { onRoster, pupilsOf } from "./people";

/* A class's grid: its topics, which are the columns, and the results under them. */

const MOST_VERSIONS = 100;

/** Undefined if there is nothing to mark, or a journal is damaged. */
export function keptResultFrom(
  make: () => FullResult | undefined,
): KeptResult | undefined {
  try {
    const result = make();
    const mark = result && markOf(result);
    const seal = mark && (sealResult(result) ?? sealResult(shortForm(result)));
    return seal
      ? keptResultOf({ seal, mark }, { class: NO_CLASS }, "")
      : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Gives an assignment its column. `versions` are those that its results may be of, the latest first. */
export async function addTopic(
  { db }: Job,
  topic: { class_id: string; id: string; added_at: number },
  versions: readonly Terms[] = [],
): Promise<void> {
  await db
    .insertInto("topics")
    .values({ ...topic, versions: "[]" })
    .onConflict((clash) => clash.doNothing())
    .execute();
  if (versions.length === 0) return;
  const stored = await db
    .selectFrom("topics")
    .select("versions")
    .where("class_id", "=", topic.class_id)
    .where("id", "=", topic.id)
    .executeTakeFirstOrThrow();
  const earlier = parsed<Terms[]>(stored.versions).filter(
    (own) => !versions.some((version) => isSame(version, own)),
  );
  await db
    .updateTable("topics")
    .set({
      versions: JSON.stringify(
        [...versions, ...earlier].slice(0, MOST_VERSIONS),
      ),
    })
    .where("class_id", "=", topic.class_id)
    .where("id", "=", topic.id)
    .execute();
}

export async function putResult(
  job: Job,
  { seal, ...result }: KeptResult,
): Promise<void> {
  const { id, filing, mark } = result;
  const row = {
    person_id: filing.pupil ?? null,
    is_done: flag(mark.done >= mark.brief.tasks),
    arrived_at: job.now,
    result: JSON.stringify(result),
    seal,
  };
  await addTopic(job, {
    class_id: filing.class,
    id: mark.brief.id,
    added_at: Math.min(mark.at, job.now),
  });
  await job.db
    .insertInto("results")
    .values({ class_id: filing.class, id, topic_id: mark.brief.id, ...row })
    .onConflict((clash) => clash.columns(["class_id", "id"]).doUpdateSet(row))
    .execute();
}

/** Without their seals. A row's own columns say whose it is. */
export async function resultsOf(
  { db }: Job,
  group: string,
  by: "id" | "topic_id",
  among: readonly string[],
): Promise<KeptResult[]> {
  if (among.length === 0) return [];
  const rows = await db
    .selectFrom("results")
    .select(["result", "person_id"])
    .where("class_id", "=", group)
    .where(by, "in", among)
    .execute();
  return rows.flatMap(({ result, person_id }) =>
    result === null
      ? []
      : {
          ...parsed<KeptResult>(result),
          seal: "",
          filing: { class: group, pupil: person_id ?? undefined },
        },
  );
}

/** Gives each result that is nobody's yet to its pupil, where the gradebook's rules leave no doubt. */
export async function fileByName(job: Job, group: string): Promise<void> {
  const loose = await job.db
    .selectFrom("results")
    .select("topic_id")
    .distinct()
    .where("class_id", "=", group)
    .where("person_id", "is", null)
    .where("result", "is not", null)
    .execute();
  const topics = loose.map(({ topic_id }) => topic_id);
  const results = await resultsOf(job, group, "topic_id", topics);
  if (results.length === 0) return;
  const pupils = (await pupilsOf(job, group))
    .filter(({ is_archived }) => !is_archived)
    .map(onRoster);
  results.sort((a, b) => a.mark.at - b.mark.at);
  for (const row of rowsOf({ id: group, name: "", pupils }, results))
    for (const { id, filing } of row.results)
      if (row.pupil && filing.pupil === undefined)
        await job.db
          .updateTable("results")
          .set({ person_id: row.pupil.id })
          .where("class_id", "=", group)
          .where("id", "=", id)
          .execute();
}
