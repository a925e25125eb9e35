import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sealResult } from "../../features/assignments/model/resultLink";
import {
  assignmentOf,
  resultOf,
} from "../../features/assignments/model/testing/pupil";
import { roundOf, stepOf } from "../../features/classes/model/testing/rounds";
import { KEYS } from "./database/tables";
import { openLesson } from "./testing/campus";

test.each(["erasePerson", "eraseClass"] as const)(
  "%s leaves no trace in a table or a file, and tells their devices",
  async (route) => {
    const { ana, teacher, group, database, place } = await openLesson();
    const [assignment, ofClass] = [assignmentOf("set text"), { class: group }];
    await teacher.ask("setWork", {
      ...ofClass,
      id: "s",
      assignment,
      audience: { kind: "pupil", pupil: ana.person },
    });
    await teacher.ask("addResults", {
      ...ofClass,
      results: [{ seal: sealResult(resultOf("Ana Silva", assignment))! }],
      shares: [],
      restores: false,
    });
    await ana.sync([roundOf("a", "zebras quietly"), stepOf(assignment, 0)]);
    async function held() {
      const tables = Object.keys(KEYS).map((table) =>
        database.db
          .selectFrom(table as never)
          .selectAll()
          .execute(),
      );
      const files = readdirSync(place.data).map((file) =>
        readFileSync(join(place.data, file), "latin1"),
      );
      return JSON.stringify(await Promise.all(tables)) + files.join();
    }
    const traces = /Silva|zebras/g;
    expect((await held()).match(traces)).not.toBeNull();
    expect(
      JSON.stringify(await teacher.ask("exportPerson", { person: ana.person })),
    ).toMatch(/zebras.*set text.*"seal"/s);

    const line = await ana.connect();
    await teacher.ask(route, { ...ofClass, person: ana.person });
    expect((await held()).match(traces)).toBeNull();
    expect(await line.closed).toBe("erased");
    await expect(
      ana.ask("send", { clock: ana.clock, changes: [roundOf("b")] }),
    ).rejects.toThrow("erased");
  },
);

test("a class always has a teacher, and the school an administrator", async () => {
  const { teacher: admin, invite } = await openLesson();
  const [own, other] = [
    await invite("teacher", "Own"),
    await invite("teacher", "Other"),
  ];
  const { id } = await own.makeClass("Year 6", []);
  await expect(
    own.ask("shareClass", { class: id, teacher: own.person, isShared: false }),
  ).rejects.toThrow("last-teacher");
  await expect(
    admin.ask("erasePerson", { person: admin.person }),
  ).rejects.toThrow("forbidden");

  const watching = await own.connect();
  watching.send({ kind: "watch", class: id });
  await expect.poll(() => watching.heard.length).toBe(2);
  await admin.ask("handClass", { class: id, teacher: other.person });
  expect(await watching.closed).toBe("forbidden");
  await admin.ask("erasePerson", { person: other.person });
  expect((await admin.page(id)).name).toBe("Year 6");
});

test("a pupil is found in any letter case, with or without accents", async () => {
  const { teacher, ana } = await openLesson();
  await teacher.ask("changePupil", { pupil: ana.person, name: "Émile 100%" });
  for (const search of ["émile", "EMILE", "%"])
    expect((await teacher.ask("school", { search })).found).toMatchObject([
      { id: ana.person },
    ]);
});
