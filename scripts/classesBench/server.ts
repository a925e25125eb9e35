import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchServer, type Launched } from "../launchServer";
import { SchoolClient } from "../schoolClient";

export interface Campus {
  readonly data: string;
  readonly server: Launched;
  readonly teacher: SchoolClient;
  readonly browser: () => SchoolClient;
}

export async function onNewServer(
  work: (campus: Campus) => Promise<void>,
): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), "keystride-"));
  const server = await launchServer(["--data", data]);
  const browser = (): SchoolClient => new SchoolClient(server.address);
  try {
    const [, secret = ""] = /#\/staff\/(\w+)/.exec(server.output()) ?? [];
    await work({
      data,
      server,
      browser,
      teacher: await browser().accept(secret),
    });
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
