// @vitest-environment jsdom
import { afterEach, expect, test } from "vitest";
import { DEFAULT_SETTINGS, settingsFormat } from "../../core/history/settings";
import { pathOf } from "../../platform/address";
import { writeLocal } from "../../platform/storage/local";
import { isLocked } from "../../platform/storage/lock";
import { ownName } from "../../platform/storage/profiles";
import { IMPOSED, settings } from "../../platform/storage/settings";
import { featureAt, features } from "../../play/catalog";
import { closedPaths } from "../../play/commands";
import "../catalog";
import { isFirstScreen } from "../Routes";
import { everyCommand, isOffered, readEarlyKeys, search } from "./commands";

/** These show what their query names, and nothing without one. */
const NEED_A_QUERY = ["/result", "/progress/round"];

afterEach(() => {
  localStorage.clear();
  settings.set(DEFAULT_SETTINGS);
  isLocked.set(false);
  closedPaths.set(new Set());
});

async function offered() {
  return (await everyCommand()).filter(isOffered).map(({ name }) => name);
}

test("every route without a parameter has a command, and every command a route", async () => {
  const reached = (await everyCommand()).flatMap((command) =>
    "href" in command ? pathOf(command.href) : [],
  );
  const paths = features
    .get()
    .flatMap(({ routes }) => routes.map(({ path }) => path))
    .filter((path) => !path.includes(":") && !NEED_A_QUERY.includes(path));
  expect(paths.filter((path) => !reached.includes(path))).toEqual([]);
  expect(
    reached.filter(
      (path) => !isFirstScreen(path) && !featureAt(path, features.get()),
    ),
  ).toEqual([]);
});

test("every choice of every setting has a command", async () => {
  const choices = Object.entries(settingsFormat.entries).flatMap(
    ([name, format]) =>
      "options" in format
        ? (format.options as string[]).map((value) => `${name}=${value}`)
        : [],
  );
  const made = new Set<string>();
  for (const command of await everyCommand()) {
    if (!("run" in command)) continue;
    // From settings that are no choice, so that choosing a default shows too.
    localStorage.clear();
    settings.set({} as never);
    command.run();
    for (const [name, value] of Object.entries(settings.get()))
      made.add(`${name}=${value}`);
  }
  expect(choices.length).toBeGreaterThan(40);
  expect(choices.filter((choice) => !made.has(choice))).toEqual([]);
});

test("a feature whose commands cannot be fetched leaves the others'", async () => {
  const all = features.get();
  const commands = () => Promise.reject(new TypeError("Failed to fetch"));
  features.set(
    all.map((one) => (one.door === "settings" ? { ...one, commands } : one)),
  );
  const names = await offered().finally(() => features.set(all));
  expect(names).toContain("60-second test");
  expect(names).not.toContain("Sound: On");
});

test("no two commands have one name", async () => {
  const names = (await everyCommand()).map(({ name }) => name);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test("the theme in use is the only one marked", async () => {
  for (const name of ["Theme: Ember", "Theme: Dark"]) {
    const [command] = search(await everyCommand(), name);
    if (command && "run" in command) command.run();
    expect(
      (await everyCommand()).filter(
        ({ kind, isCurrent }) => kind === "theme" && isCurrent,
      ),
    ).toMatchObject([{ name }]);
  }
});

test("a locked profile has none, and a class's choices are not offered", async () => {
  const barred = ["Rule for wrong keys: Free", "Word Garden"];
  expect(await offered()).toEqual(expect.arrayContaining(barred));
  writeLocal(ownName(IMPOSED), { rule: "strict" });
  closedPaths.set(new Set(["/garden"]));
  const left = await offered();
  expect(left.filter((name) => barred.includes(name))).toEqual([]);
  expect(left).toContain("Sound: On");
  isLocked.set(true);
  expect(await offered()).toEqual([]);
});

test.each([
  ["dark", "Theme: Dark"],
  ["  LARGE text ", "Text size: Large"],
  ["sound on", "Sound: On"],
  ["60", "60-second test"],
  ["settings", "Settings"],
  ["backup", "Progress"],
  ["(\\[", undefined],
])("%j finds %s first", async (query, name) => {
  expect(search(await everyCommand(), query)[0]?.name).toBe(name);
});

test("early keys are read as the field would have read them", () => {
  expect(
    readEarlyKeys(["Shift", "D", "x", "Backspace", "a", "Enter", "b"]),
  ).toEqual({
    query: "Da",
    isEntered: true,
  });
});
