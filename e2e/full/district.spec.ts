import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchPostgres } from "../../scripts/launchPostgres";
import { launchServer } from "../../scripts/launchServer";
import { SchoolClient } from "../../scripts/schoolClient";
import { button, test } from "../drivers/classroom";

const FRONT = "127.0.0.1:4386";
const DOCS = readFileSync("docs/server.md", "utf8");

test.use({ serverArgs: null });

/** Only the addresses differ from the page's own. */
function documented(database: string) {
  const here = (text: string) =>
    text
      .replaceAll("typing.example.org", FRONT)
      .replace("listen 80;", `listen ${FRONT};`)
      .replace("redis://localhost", "redis://127.0.0.1:4387")
      .replace(/postgres:\S+/, database);
  return {
    processes: DOCS.match(/^keystride --port.*/gm)!.map((line) =>
      here(line).split(" ").slice(1),
    ),
    nginx: here(/```nginx\n(.*?)```/s.exec(DOCS)![1]!),
  };
}

function launchNginx(folder: string, site: string) {
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const file = join(folder, "nginx.conf");
  writeFileSync(
    file,
    `daemon off; master_process off; pid ${folder}/nginx.pid; events {} http { access_log off; ${paths.join(" ")} ${site} }`,
  );
  return spawn("nginx", ["-c", file, "-e", join(folder, "error.log")], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
}

test("a lesson on two processes behind nginx outlasts one of them, and then a crash of PostgreSQL", async ({
  campus,
}) => {
  test.setTimeout(180_000);
  const postgres = launchPostgres(4388);
  const redis = spawn("redis-server", [
    "--port",
    "4387",
    "--bind",
    "127.0.0.1",
    "--save",
    "",
  ]);
  await once(redis.stdout, "data");
  const { processes, nginx: site } = documented(postgres.url);
  const [first, second] = await Promise.all(
    processes.map((args) => launchServer(args)),
  );
  const nginx = launchNginx(campus.data, site);
  try {
    Object.assign(campus, { server: second, front: `http://${FRONT}/` });
    await expect(() => fetch(`${campus.front}health`)).toPass();
    const { teacher, address, ana, ben, cards } = await campus.lesson([
      "Ana Silva",
      "Ben Cole",
      "Cy Dunn",
    ]);

    // Whichever process the teacher is on, one of these lines is on the other.
    for (const { address } of [first!, second!]) {
      const line = await (
        await new SchoolClient(address).showCard(cards["Cy Dunn"]!.code)
      ).connect();
      await expect
        .poll(() => line.heard)
        .toContainEqual({ kind: "watched", isWatched: true });
      line.send({ kind: "doing", doing: { presence: "away", isHidden: true } });
      await teacher.expectTile("Cy Dunn", "presence", "away");
      line.socket.close();
      await teacher.expectTile("Cy Dunn", "presence", "off");
    }

    const pupils = [await campus.pupil(ana.link), await campus.pupil(ben.link)];
    await button(teacher.page, "Start a race").click();
    await button(pupils[0]!.page, "Join the race").click();
    await expect(teacher.page.getByText("Ana S.")).toBeVisible();
    await teacher.page.goto(address);

    for (const pupil of pupils) {
      await pupil.finish("first round");
      await pupil.openText("second round");
      await pupil.type("second");
    }
    await first!.stop("SIGKILL");
    for (const pupil of pupils) await pupil.type(" round");
    for (const name of ["Ana Silva", "Ben Cole"]) {
      await teacher.expectTile(name, "rounds", 2);
      await teacher.expectTile(name, "presence", "away");
    }

    postgres.crash();
    await pupils[0]!.finish("third round");
    await expect(pupils[0]!.page.getByRole("alert")).toContainText(
      "cannot reach its database",
    );
    postgres.start();
    await teacher.expectTile("Ana Silva", "rounds", 3);
    await (
      await campus.pupil(ana.link)
    ).expectTotals({ rounds: 3, attempts: 34 });
  } finally {
    await Promise.all([first!.stop(), second!.stop()]);
    for (const program of [nginx, redis]) program.kill();
    postgres.remove();
  }
});
