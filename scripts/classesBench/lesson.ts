import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../src/core/time";
import { BEAT, type LiveNews } from "../../src/features/classes/model/live";
import { report } from "../bench/report";
import { usageOf } from "../bench/usage";
import { namesFor, roundAt, setWork } from "./rounds";
import type { Campus } from "./server";

const [PUPILS, CLASSES] = [1000, 35];
/** 150 keys at 60 words a minute. */
const ROUND_TAKES = 30 * SECOND;
const CHECKPOINT_AT = 24 * SECOND;
const ROUNDS = 3;

/** Every round is set work, so the server also hands each one in. */
export async function benchLesson({
  server,
  teacher: admin,
  browser,
}: Campus): Promise<void> {
  const usage = usageOf(server.pid);
  const endedAt = new Map<string, number>();
  const delays: number[] = [];

  async function seat(secret: string): Promise<() => Promise<void>> {
    const pupil = await browser().showCard(secret);
    const line = await pupil.connect();
    return async (): Promise<void> => {
      await sleep(Math.random() * ROUND_TAKES);
      let [wpm, after] = [0, 0];
      const beating = setInterval(() => {
        line.heard.length = 0;
        line.send({
          kind: "doing",
          doing: {
            presence: "typing",
            title: "Practice",
            wpm: 50 + (wpm++ % 9),
            accuracy: 0.96,
          },
        });
      }, BEAT);
      for (let at = 0; at < ROUNDS; at++) {
        const startedAt = Date.now();
        await sleep(CHECKPOINT_AT);
        after = (
          await pupil.sync(
            [
              roundAt(at, startedAt, true, {
                outcome: "interrupted",
                revision: 1,
              }),
            ],
            after,
          )
        ).upTo;
        await pupil.ask("stillHere", {});
        await sleep(startedAt + ROUND_TAKES - Date.now());
        endedAt.set(pupil.person, performance.now());
        after = (await pupil.sync([roundAt(at, startedAt, true)], after)).upTo;
      }
      clearInterval(beating);
    };
  }

  const [lessons, counts] = [
    new Array<() => Promise<void>>(),
    new Array<() => Promise<number>>(),
  ];
  for (let at = 0; at < CLASSES; at++) {
    const teacher = await browser().accept(
      (await admin.ask("invite", { role: "teacher" })).secret,
    );
    const { id, cards } = await teacher.makeClass(
      "Class",
      namesFor(Math.floor((PUPILS + at) / CLASSES)),
    );
    for (let round = 0; round < ROUNDS; round++)
      await setWork(teacher, id, round);
    const { socket, send, heard } = await teacher.connect();
    send({ kind: "watch", class: id });
    socket.on("message", () => {
      const news = heard.pop() as LiveNews;
      if (news.kind === "rounds" && news.isEnded)
        delays.push(performance.now() - (endedAt.get(news.pupil) ?? 0));
    });
    for (const { secret } of cards) lessons.push(await seat(secret));
    counts.push(async () => {
      const { results } = await teacher.ask("work", {
        class: id,
        columns: ROUNDS,
      });
      const { pupils } = await teacher.page(id);
      return Math.min(
        results.filter(({ mark }) => mark.done === 1).length,
        pupils.reduce((sum, { rounds }) => sum + rounds, 0),
      );
    });
  }

  const [before, began] = [usage.cpuSeconds(), performance.now()];
  await Promise.all(lessons.map((lesson) => lesson()));
  await sleep(SECOND);
  const cpu = usage.cpuSeconds() - before;
  const kept = (await Promise.all(counts.map((count) => count()))).reduce(
    (a, b) => a + b,
  );
  const all = PUPILS * ROUNDS;
  console.log(
    `${PUPILS} pupils in ${CLASSES} watched classes typed ${all} rounds in ${((performance.now() - began) / SECOND).toFixed(0)} s. A pupil costs ${((SECOND * SECOND * cpu) / all / ROUND_TAKES).toFixed(2)} ms of CPU a second`,
  );
  report("Rounds lost", all - kept, 0);
  report(
    "95% seen by the teacher within, in ms",
    Math.ceil(delays.sort((a, b) => a - b)[Math.floor(0.95 * all)] ?? Infinity),
    1000,
  );
  report("Peak memory, in MB", Math.round(usage.megabytes("VmHWM")), 500);
}
