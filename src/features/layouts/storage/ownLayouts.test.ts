import { expect, test } from "vitest";
import { openPage } from "../../../platform/storage/testing/computer";
import { NEW_DRAFT, withRows, withSwap } from "../model/draft";

const FIRST = withRows(
  { ...NEW_DRAFT, name: "First" },
  "qwfpgjluy;\narstdhneio\nzxcvbkm,./",
);
const EDITED = { ...withSwap(FIRST, "KeyQ", "KeyW"), name: "Edited" };

async function openLayouts() {
  const page = await openPage();
  const { loadKeptLayouts } = await import("../../../platform/storage/layouts");
  const { adoptLayout } = await import("./ownLayouts");
  async function standing() {
    const kept = await loadKeptLayouts();
    const { layout, keys } = page.settings.get();
    const inUse = kept.find(({ id }) => id === layout)?.name ?? layout;
    return { names: kept.map(({ name }) => name).sort(), inUse, keys };
  }
  await adoptLayout({ draft: FIRST });
  const [first] = await loadKeptLayouts();
  return { page, adoptLayout, standing, first };
}

test(
  "undoing an edit brings back the layout, and how it was used",
  { tags: "slow" },
  async () => {
    const { page, adoptLayout, standing, first } = await openLayouts();
    page.changeSettings({ keys: "computer" });
    const undo = await adoptLayout({ draft: EDITED, replaces: first });
    expect(await standing()).toEqual({
      names: ["Edited"],
      inUse: "Edited",
      keys: "computer",
    });
    undo!();
    expect(await standing()).toEqual({
      names: ["First"],
      inUse: "First",
      keys: "computer",
    });
  },
);

test(
  "an edit into a layout that was kept already leaves both when it is undone",
  { tags: "slow" },
  async () => {
    const { adoptLayout, standing, first } = await openLayouts();
    await adoptLayout({ draft: { ...EDITED, name: "Second" } });
    const undo = await adoptLayout({ draft: EDITED, replaces: first });
    expect((await standing()).names).toEqual(["Edited"]);
    undo!();
    expect(await standing()).toMatchObject({
      names: ["First", "Second"],
      inUse: "Second",
    });
  },
);
