import type { ClassListing } from "../../features/classes/model/answers";
import { refuse, type Job, type Row } from "./context";

type Member = Pick<Row<"people">, "id" | "name" | "role">;

/** With no teacher, all of the school's. */
export async function classesOf(
  { db }: Job,
  teacher?: string,
): Promise<ClassListing[]> {
  const rows = await db
    .selectFrom("classes")
    .select(["id", "name", "is_archived"])
    .select((group) =>
      group
        .selectFrom("people")
        .select((pupil) => pupil.fn.countAll<number>().as("count"))
        .whereRef("class_id", "=", "classes.id")
        .where("people.is_archived", "=", 0)
        .as("pupils"),
    )
    .$if(teacher !== undefined, (all) =>
      all.where(
        "id",
        "in",
        db
          .selectFrom("teachers")
          .select("class_id")
          .where("person_id", "=", teacher ?? ""),
      ),
    )
    .execute();
  return rows.map(({ id, name, pupils, is_archived }) => ({
    id,
    name,
    pupils: pupils ?? 0,
    isArchived: is_archived === 1,
  }));
}

export function staffOf({ db }: Job): Promise<Member[]> {
  return db
    .selectFrom("people")
    .select(["id", "name", "role"])
    .where("role", "in", ["admin", "teacher"])
    .execute();
}

export async function staffMember(job: Job, id: string): Promise<Member> {
  return (await staffOf(job)).find((one) => one.id === id) ?? refuse("gone");
}
