import { expect, test } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchServer } from "../../scripts/launchServer";
import { RoomClient } from "../../scripts/roomClient";
import { SchoolClient } from "../../scripts/schoolClient";

test("two processes share their rooms through Redis", async ({ page }) => {
  const redis = spawn("redis-server", [
    "--port",
    "4379",
    "--bind",
    "127.0.0.1",
    "--save",
    "",
  ]);
  await once(redis.stdout, "data");
  const servers = await Promise.all(
    ["4381", "4382"].map((port) =>
      launchServer(["--port", port, "--redis", "redis://127.0.0.1:4379"]),
    ),
  );
  try {
    const host = await RoomClient.host(servers[0]!.address);
    await page.goto(`${servers[1]!.address}#/rooms/${host.room.roomId}`);
    await page.getByLabel("Your name").fill("Ana");
    await page.getByRole("button", { name: "Join" }).click();
    await expect
      .poll(() => host.view?.players)
      .toMatchObject([{ name: "Ana" }]);
    expect(await servers[0]!.stop()).toBe(0);
    await expect(page.getByRole("alert")).toContainText(
      "server has been stopped",
    );
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    redis.kill();
  }
});

for (const source of ["a tarball", "a git URL"])
  test(`the command is installed from ${source}, and serves from any folder`, async ({
    page,
  }) => {
    test.setTimeout(300_000);
    const folder = mkdtempSync(join(tmpdir(), "keystride-"));
    const npm = (cwd: string, ...args: string[]) =>
      execFileSync("npm", [...args, "--silent"], { cwd, encoding: "utf8" })
        .trim()
        .split("\n")
        .at(-1)!;
    writeFileSync(join(folder, "package.json"), "{}");
    npm(
      folder,
      "install",
      source === "a git URL"
        ? `git+${pathToFileURL(process.cwd()).href}`
        : npm(".", "pack", "--pack-destination", folder),
    );
    expect(
      readdirSync(join(folder, "node_modules")).filter((name) =>
        ["react", "vite", "colyseus.js"].includes(name),
      ),
    ).toEqual([]);
    const server = await launchServer(
      [],
      join(folder, "node_modules/.bin/keystride"),
      tmpdir(),
    );
    try {
      await page.goto(`${server.address}#/rooms`);
      await page.getByRole("button", { name: "Open a room" }).click();
      await expect(page.getByTestId("room-code")).toHaveText(/^[A-Z]{4}$/);
      const [, secret] = /#\/staff\/(\w+)/.exec(server.output())!;
      const teacher = await new SchoolClient(server.address).accept(secret!);
      expect((await teacher.makeClass("Year 4", ["Ana"])).cards).toHaveLength(
        1,
      );
    } finally {
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  });
