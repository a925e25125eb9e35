import { spawnSync } from "node:child_process";
import { launchPostgres } from "./launchPostgres";

const postgres = launchPostgres(4385);
const { status } = spawnSync(
  "vitest",
  ["run", "src/server/school", "src/features/classes/network"],
  {
    stdio: "inherit",
    env: { ...process.env, TEST_DATABASE: postgres.url },
  },
);
postgres.remove();
process.exitCode = status ?? 1;
