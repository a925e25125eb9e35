import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import which from "which";

function program(names: readonly string[], toInstall: string) {
  for (const name of names) {
    const path = which.sync(name, { nothrow: true });
    if (path !== null) return path;
  }
  throw new Error(`${names[0]} is not on the PATH. Install ${toInstall}.`);
}

/** Each names its driver, so Selenium Manager, which downloads and reports, is never run. */
const BROWSERS = {
  Firefox: (folder: string) => ({
    driver: program(
      ["geckodriver"],
      "geckodriver, from Mozilla or conda-forge",
    ),
    // With no fixed port, two can run at once.
    args: ["--websocket-port=0", `--profile-root=${folder}`],
    capabilities: {
      "moz:firefoxOptions": {
        binary: program(["firefox-esr", "firefox"], "Debian's firefox-esr"),
        prefs: {
          "browser.download.folderList": 2,
          "browser.download.dir": folder,
          "browser.download.alwaysOpenPanel": false,
          // Firefox would otherwise go round a proxy that refuses it.
          "network.proxy.failover_direct": false,
          "network.proxy.allow_bypass": false,
          "network.dns.disabled": true,
        },
      },
    },
  }),
  // The driver knows where its MiniBrowser is.
  WebKit: () => ({
    driver: program(["WebKitWebDriver"], "Debian's webkit2gtk-driver"),
    args: [],
    capabilities: {},
  }),
};

export type BrowserName = keyof typeof BROWSERS;
export const BROWSER_NAMES = Object.keys(BROWSERS) as BrowserName[];

type Undo = () => unknown;

async function display(undo: Undo[]) {
  if (process.env.DISPLAY) return process.env.DISPLAY;
  const xvfb = spawn(
    program(["Xvfb"], "Debian's xvfb"),
    ["-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"],
    { stdio: ["ignore", "pipe", "ignore"] },
  );
  undo.push(() => xvfb.kill());
  return `:${parseInt(String(await once(xvfb.stdout, "data")))}`;
}

/** Whatever a browser asks of another host, such as an update, ends here. */
async function deadEndProxy(undo: Undo[]) {
  const proxy = createServer((socket) => socket.destroy());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  undo.push(() => proxy.close());
  const address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return {
    proxyType: "manual",
    httpProxy: address,
    sslProxy: address,
    noProxy: ["127.0.0.1"],
  };
}

/** Lends a browser that has never been used, and the folder that it downloads to. */
export async function withBrowser(
  name: BrowserName,
  use: (driver: WebDriver, folder: string) => Promise<void>,
) {
  const folder = await mkdtemp(join(tmpdir(), "keystride-"));
  const undo: Undo[] = [() => rm(folder, { recursive: true, maxRetries: 5 })];
  try {
    const { driver, args, capabilities } = BROWSERS[name](folder);
    const service = new DriverService.Builder(driver)
      .addArguments(...args)
      .setHostname("127.0.0.1")
      .setEnvironment({
        ...process.env,
        DISPLAY: await display(undo),
        HOME: folder,
      })
      .build();
    undo.push(() => service.kill());
    const session = WebDriver.createSession(
      new Executor(new HttpClient(await service.start())),
      new Capabilities({ ...capabilities, proxy: await deadEndProxy(undo) }),
    );
    await session.getSession();
    undo.push(() => session.quit());
    await session.manage().window().setRect({ width: 1366, height: 900 });
    await use(session, folder);
  } finally {
    for (const step of undo.reverse()) await Promise.allSettled([step()]);
  }
}
