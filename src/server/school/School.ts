import { Refusal } from "../../core/refusal";
import type { ServerReason } from "../../features/classes/model/reasons";
import type { Job } from "./context";
import type { Database } from "./database/Database";
import type { Bulletin, Bulletins } from "./live/bulletins";

const ADVICE = {
  "disk-full":
    "The database's disk is full. Pupils' work waits in their browsers until there is room.",
  "database-lost":
    "The database cannot be reached or written to. Pupils' work waits in their browsers until it is back.",
} as const;
/** In milliseconds. Every request meets the same trouble, and the log need not say so each time. */
const ADVICE_EVERY = 60_000;

/** Runs work on the database, and passes its news on once that is committed. */
export class School {
  #advisedAt = -Infinity;

  constructor(
    readonly database: Database,
    readonly bulletins: Bulletins,
    readonly clock: () => number = Date.now,
  ) {}

  async run<Result>(
    does: "reads" | "writes",
    work: (job: Job) => Promise<Result>,
    /** It is read for each job, since a restore may change it under a running server. */
    known?: Job["school"],
  ): Promise<Result> {
    const { database } = this;
    const news: Bulletin[] = [];
    const onto = async (db: Job["db"]): Promise<Result> =>
      work({
        db,
        school:
          known ??
          (await db.selectFrom("school").selectAll().executeTakeFirstOrThrow()),
        now: this.clock(),
        tell: (bulletin) => void news.push(bulletin),
      });
    const result = await (does === "writes"
      ? database.write(onto)
      : onto(database.db));
    for (const bulletin of news) this.bulletins.post(bulletin);
    return result;
  }

  /** What to tell whoever asked. Undefined stands for a fault of the server's own. */
  reasonFor(error: unknown): ServerReason | undefined {
    if (error instanceof Refusal) return error.reason as ServerReason;
    const trouble = this.database.troubleIn(error);
    // An error's message may quote a name or a text, so only its kind and its frames are logged.
    if (trouble === undefined)
      console.error(
        `A request failed: ${(error as Error).name}`,
        (error as Error).stack?.match(/\n +at .*/g)?.join(""),
      );
    else if (this.clock() - this.#advisedAt > ADVICE_EVERY) {
      this.#advisedAt = this.clock();
      console.error(ADVICE[trouble]);
    }
    return trouble;
  }
}
