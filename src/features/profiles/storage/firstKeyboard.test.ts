// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { layoutOf } from "../../../core/content/layouts/testing/shipped";
import { storedLocal } from "../../../platform/storage/local";
import {
  changeSettings,
  loadSettings,
  settings,
} from "../../../platform/storage/settings";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { firstKeyboard } from "./firstKeyboard";

vi.mock("../../../platform/fetchXkbLayout", () => ({
  fetchXkbLayout: (id: string) => Promise.resolve(layoutOf(id)),
}));
vi.mock("../../../platform/storage/notes", async () => ({
  writeNote: (await import("../../../platform/storage/local")).writeLocal,
}));

beforeEach(() => {
  localStorage.clear();
  loadSettings();
});

async function visit(language: string, hash: string) {
  vi.spyOn(navigator, "language", "get").mockReturnValue(language);
  history.replaceState(null, "", hash);
  ownKeyboard.set(await firstKeyboard());
}

const press = (key: string) =>
  dispatchEvent(new KeyboardEvent("keydown", { key, code: "KeyF" }));

test("an assignment is in English, on a guessed Latin layout", async () => {
  await visit("fr-FR", "#/assignment?a=x");
  expect(settings.get()).toMatchObject({ layout: "fr", language: "en" });
});

test.each(["ar", "ru", "nl"])(
  "an assignment in a browser in %s is on the US layout, and no setting is kept",
  async (language) => {
    await visit(language, "#/assignment?a=x");
    expect(ownKeyboard.get()?.layout.id).toBe("us");
    expect(storedLocal("settings")).toBeNull();
  },
);

test("an assignment that is opened from an untouched welcome drops its guess", async () => {
  await visit("ru", "#/");
  history.replaceState(null, "", "#/assignment?a=x");
  dispatchEvent(new Event("popstate"));
  expect(ownKeyboard.get()?.layout.id).toBe("us");
  expect(storedLocal("settings")).toBeNull();
});

test.each([
  ["f", "place"],
  ["а", "computer"],
])(
  "after a Russian guess, the first letter %s goes by %s",
  async (key, keys) => {
    await visit("ru", "#/journey");
    for (const one of ["Enter", key, "f"]) press(one);
    expect(settings.get()).toMatchObject({ layout: "ru", language: "", keys });
    expect(ownKeyboard.get()?.emulate !== undefined).toBe(keys === "place");
  },
);

test("Latin letters in a Latin text say nothing of the computer", async () => {
  await visit("ru", "#/journey");
  document.body.innerHTML = "<p><b data-next>f</b>ig</p>";
  press("f");
  expect(settings.get().keys).toBe("computer");
  document.body.innerHTML = "";
  press("f");
  expect(settings.get().keys).toBe("place");
});

test("a guess that an assignment put off is made later, whatever else was set meanwhile", async () => {
  await visit("ar", "#/assignment?a=x");
  changeSettings({ theme: "dark" });
  await visit("ar", "#/journey");
  expect(settings.get()).toMatchObject({ layout: "ara", theme: "dark" });
  changeSettings({ layout: "us" });
  await visit("ar", "#/journey");
  expect(settings.get().layout).toBe("us");
});

test("a language that is not the layout's own is kept", async () => {
  await visit("nl-BE", "#/journey");
  expect(settings.get()).toMatchObject({ layout: "be", language: "nl" });
});
