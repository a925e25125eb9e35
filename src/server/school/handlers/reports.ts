import { addDays, mondayOf } from "../../../core/days";
import { grouped } from "../../../core/grouped";
import type { PastJournal } from "../../../core/history/past";
import type {
  CoursePlace,
  ListedRound,
} from "../../../features/classes/model/answers";
import { dayOn } from "../../../features/classes/model/arrival";
import {
  addKeys,
  addTotals,
  type DayTotals,
  type KeyCount,
  type RoundFigures,
} from "../../../features/classes/model/figures";
import {
  ROUNDS_LISTED,
  WRONG_PICTURES,
} from "../../../features/classes/model/limits";
import type { ClassSettings } from "../../../features/classes/model/settings";
import { callOf } from "../calls";
import { refuse, type Handlers, type Row } from "../context";
import { parsed } from "../database/tables";
import { classesOf, staffOf } from "../listings";
import { classNamed, onRoster, pupilsOf } from "../people";

const DAYS_REPORTED = 400;
/** A pupil's hard keys are those of their latest days of practice. */
const DAYS_OF_KEYS = 10;

type Totals = Omit<DayTotals, "day" | "keys">;

function dayIn({ day, totals, keys }: Row<"days">): DayTotals {
  return { day, ...parsed<Totals>(totals), keys: parsed<KeyCount[]>(keys) };
}

function listed({
  key,
  figures,
}: Pick<Row<"rounds">, "key" | "figures">): ListedRound {
  return {
    id: parsed<string[]>(key)[0] ?? "",
    ...parsed<RoundFigures>(figures),
  };
}

export const reports: Handlers<"class" | "report" | "rounds" | "replay"> = {
  /** It reads seven rows a pupil, however long their history. */
  async class({ class: id, clock }, context) {
    const { db, me, now } = context;
    const [group, pupils] = [
      await classNamed(context, id),
      await pupilsOf(context, id),
    ];
    const today = dayOn(clock, now);
    const rows = await db
      .selectFrom("days")
      .selectAll()
      .where(
        "person_id",
        "in",
        db.selectFrom("people").select("id").where("class_id", "=", id),
      )
      .where("day", ">", addDays(today, -7))
      .execute();
    const days = grouped(rows, ({ person_id }) => person_id);
    const teachers = await db
      .selectFrom("teachers")
      .select("person_id")
      .where("class_id", "=", id)
      .execute();
    return {
      id,
      name: group.name,
      code: group.code,
      settings: parsed<ClassSettings>(group.settings),
      doorOpenFor: Math.max(0, group.door_until - now),
      call: callOf(group, now),
      isArchived: group.is_archived === 1,
      pupils: pupils.map((pupil) => {
        const own = (days.get(pupil.id) ?? []).map(dayIn);
        return {
          ...onRoster(pupil),
          group: pupil.group_name,
          isArchived: pupil.is_archived === 1,
          isLocked: pupil.wrong_pictures >= WRONG_PICTURES,
          rounds: pupil.rounds,
          place: pupil.place ? parsed<CoursePlace>(pupil.place) : undefined,
          thisWeek: own
            .filter(({ day }) => day >= mondayOf(today))
            .reduce((sum, { active }) => sum + active, 0),
          lately: addTotals(own),
        };
      }),
      colleagues: (await staffOf(context)).map((one) => ({
        id: one.id,
        name: one.name,
        teachesIt: teachers.some(({ person_id }) => person_id === one.id),
      })),
      otherClasses: (await classesOf(context, me.id)).filter(
        (other) => other.id !== id && !other.isArchived,
      ),
      address: context.classAddress,
    };
  },

  async report({ pupil }, { db }) {
    const rows = await db
      .selectFrom("days")
      .selectAll()
      .where("person_id", "=", pupil)
      .orderBy("day", "desc")
      .limit(DAYS_REPORTED)
      .execute();
    return {
      days: rows
        .map(({ day, totals }) => ({ day, ...parsed<Totals>(totals) }))
        .reverse(),
      keys: addKeys(
        rows.slice(0, DAYS_OF_KEYS).flatMap((row) => dayIn(row).keys),
      ),
    };
  },

  async rounds({ pupil, before = Number.MAX_SAFE_INTEGER }, { db }) {
    const rows = await db
      .selectFrom("rounds")
      .select(["key", "figures"])
      .where("person_id", "=", pupil)
      .where("started_at", "<", before)
      .orderBy("started_at", "desc")
      .limit(ROUNDS_LISTED)
      .execute();
    return rows.map(listed);
  },

  async replay({ pupil, round: id }, { db }) {
    const row = await db
      .selectFrom("rounds")
      .innerJoin("records", (join) =>
        join
          .onRef("records.person_id", "=", "rounds.person_id")
          .on("shelf", "=", "rounds")
          .onRef("records.key", "=", "rounds.key"),
      )
      .select(["rounds.key", "figures", "body"])
      .where("rounds.person_id", "=", pupil)
      .where("rounds.key", "=", JSON.stringify([id]))
      .executeTakeFirst();
    const round = listed(row ?? refuse("gone"));
    if (!round.hasReplay || !row?.body) refuse("forbidden");
    return { round, journal: parsed<PastJournal>(row.body) };
  },
};
