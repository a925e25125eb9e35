import {
  test as base,
  expect,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchServer, type Launched } from "../../scripts/launchServer";
import { Learner } from "./learner";
import { button } from "./school";

export { button };

export function link(page: Page, name: string | RegExp) {
  return page.getByRole("link", { name, exact: true });
}

/** Someone at a browser of their own, on a school's server. */
export class Member extends Learner {
  readonly sync = this.page.getByTestId("sync");

  expectSync(state: string) {
    return expect(this.sync).toHaveAttribute("data-state", state, {
      timeout: 20_000,
    });
  }

  async showCard(card: string) {
    await this.page.goto(card);
    await expect(
      this.page.getByRole("heading", { name: /^Hello, / }),
    ).toBeVisible();
  }

  async finish(text: string) {
    await this.openText(text);
    await this.type(text);
    await this.expectState("level-complete");
  }

  async signOut() {
    await button(this.page, "Sign out").click();
    await expect(this.sync).toHaveCount(0);
  }

  /** All that the browser has stored, as text. */
  stored() {
    return this.page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>(
          (resolve) => (request.onsuccess = () => resolve(request.result)),
        );
      const database = await done(indexedDB.open("keystride"));
      const all = await Promise.all(
        Array.from(database.objectStoreNames, (name) =>
          done(database.transaction(name).objectStore(name).getAll()),
        ),
      );
      database.close();
      return JSON.stringify([all, { ...localStorage }, { ...sessionStorage }]);
    });
  }
}

export class Teacher extends Member {
  async accept(invitation: string, name = "Ms Okafor") {
    await this.page.goto(invitation);
    await this.page.getByLabel("Your name").fill(name);
    await button(this.page, "Continue").dblclick();
    await expect(button(this.page, "New class")).toBeVisible();
  }

  /** Gives the class's address. */
  async makeClass(name: string, pupils: string[]) {
    await this.page.goto("#/teach/classes");
    await button(this.page, "New class").click();
    await this.page.getByLabel("Class name").fill(name);
    await this.page
      .getByLabel("Roster, one pupil a line")
      .fill(pupils.join("\n"));
    await button(this.page, "Save").dblclick();
    await expect(this.page.getByTestId("pupil")).toHaveCount(pupils.length);
    return this.page.url();
  }

  /** By name, each pupil's link, typed code and picture. */
  async cards() {
    await button(this.page, "Cards").click();
    await this.page.getByTestId("card").first().waitFor();
    const cards = await this.page.getByTestId("card").evaluateAll((all) =>
      all.map((card) => ({
        name: card.querySelector("h2")!.textContent,
        link: card.querySelector("a")!.href,
        code: card.querySelector("code")!.textContent,
        picture: card.querySelector("span[role=img]")!.ariaLabel!,
      })),
    );
    await button(this.page, "Close").click();
    return Object.fromEntries(cards.map((card) => [card.name, card]));
  }

  tile(name: string) {
    return this.page.locator(`[data-testid="pupil"][data-name="${name}"]`);
  }

  expectTile(
    name: string,
    what: "rounds" | "presence",
    value: string | number,
  ) {
    return expect(this.tile(name)).toHaveAttribute(
      `data-${what}`,
      String(value),
      { timeout: 20_000 },
    );
  }

  tab(name: string) {
    return this.page
      .getByRole("navigation", { name: "This class" })
      .getByRole("link", { name })
      .click();
  }

  async setWork(
    href: string,
    fields: { for?: string; from?: string; due?: string } = {},
  ) {
    const { page } = this;
    await this.tab("Work");
    await button(page, "Set work").click();
    await page.getByLabel("Assignment", { exact: true }).selectOption("link");
    await page.getByLabel("Assignment link").fill(href);
    if (fields.for)
      await page
        .getByLabel("For", { exact: true })
        .selectOption({ label: fields.for });
    await page.getByLabel("From, if not now").fill(fields.from ?? "");
    await page.getByLabel("Due", { exact: true }).fill(fields.due ?? "");
    await button(page, "Set it").dblclick();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
}

/** A server with a database of its own, and the computers that use it. */
export class Campus {
  readonly data = mkdtempSync(join(tmpdir(), "keystride-"));
  readonly errors: Error[] = [];
  readonly #computers: BrowserContext[] = [];
  server!: Launched;
  /** Where browsers open it, if not at the server itself. */
  front?: string;
  #args: string[] = [];

  constructor(readonly browser: Browser) {}

  /** Started again, it has the same port and the same database. */
  async start(args = this.#args) {
    const port = this.server ? new URL(this.server.address).port : "0";
    this.#args = args;
    this.server = await launchServer([
      "--data",
      this.data,
      "--port",
      port,
      ...args,
    ]);
  }

  get invitation() {
    return /#\/staff\/\w+/.exec(this.server.output())![0];
  }

  async tab(computer: BrowserContext) {
    const page = await computer.newPage();
    page.on("pageerror", (error) => this.errors.push(error));
    return page;
  }

  async computer(options: BrowserContextOptions = {}) {
    const computer = await this.browser.newContext({
      baseURL: this.front ?? this.server.address,
      ...options,
    });
    this.#computers.push(computer);
    return this.tab(computer);
  }

  async pupil(card?: string) {
    const pupil = new Member(await this.computer());
    if (card) await pupil.showCard(card);
    return pupil;
  }

  /** The school's administrator, on the page of a new class. */
  async lesson(pupils = ["Ana Silva", "Ben Cole"]) {
    const teacher = new Teacher(await this.computer());
    await teacher.accept(this.invitation);
    const address = await teacher.makeClass("Year 4", pupils);
    const cards = await teacher.cards();
    const [ana, ben] = [cards[pupils[0]!]!, cards[pupils[1]!]!];
    return { teacher, address, cards, ana, ben };
  }

  async close() {
    await Promise.all(this.#computers.map((computer) => computer.close()));
    await this.server?.stop("SIGKILL");
    rmSync(this.data, { recursive: true });
  }
}

export const test = base.extend<{
  campus: Campus;
  serverArgs: string[] | null;
}>({
  serverArgs: [[], { option: true }],
  campus: async ({ browser, serverArgs }, provide) => {
    const campus = new Campus(browser);
    if (serverArgs) await campus.start(serverArgs);
    await provide(campus);
    await campus.close();
    expect(campus.errors).toEqual([]);
    expect(campus.server.output()).not.toMatch(/failed|Ana|Okafor/);
  },
});
