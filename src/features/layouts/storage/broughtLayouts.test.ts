import { describe, expect, test } from "vitest";
import { boardFor } from "../../../core/boards/onBoard";
import type { Layout } from "../../../core/layouts/layout";
import { ownIdOf } from "../../../core/layouts/ownId";
import { openPage } from "../../../platform/storage/testing/computer";
import { sharedIn } from "../address";
import { readLayoutFile } from "../files/readLayoutFile";
import { klc, thumbLetter } from "../files/testing/samples";
import { withSwap, type Draft } from "../model/draft";

const opened = async (text: string) =>
  (await readLayoutFile(new File([text], "file"))) as Draft;
const MINE = await opened(thumbLetter);
const OTHER_KEYMAP = MINE.keymap!.replace("!", "%");

function linked(parts: Record<string, string>): Draft {
  const query = new URLSearchParams({ ...parts, layout: ownIdOf(MINE) });
  return sharedIn(`#/layouts?${query.toString()}`) as Draft;
}

async function openLayouts() {
  const page = await openPage();
  const { loadKeptLayouts } = await import("../../../platform/storage/layouts");
  const { loadLayout } = await import("../../../platform/loadLayout");
  return {
    ...page,
    ...(await import("./ownLayouts")),
    first: async () => (await loadKeptLayouts())[0]!,
    inUse: async () => (await loadLayout(page.settings.get().layout)) as Layout,
  };
}

describe("a file or a link", { tags: "slow" }, () => {
  test.each([
    { name: "Theirs" },
    { keymap: OTHER_KEYMAP },
    { board: "ortho48" },
    { board: "split36", fingers: "r1left1.1" },
  ])("that replaces %j can be undone", async (parts) => {
    const page = await openLayouts();
    await page.adoptLayout({ draft: MINE });
    const settings = page.settings.get();
    expect(await page.adoptLayout({ draft: MINE })).toBeUndefined();
    (await page.adoptLayout({ draft: linked(parts) }))!();
    expect(await page.first()).toMatchObject({
      name: "mine",
      keymap: MINE.keymap,
    });
    expect(page.settings.get()).toEqual(settings);
  });

  test("whose board is declined gives none, and leaves a kept keymap", async () => {
    const page = await openLayouts();
    const draft = { ...linked({ keymap: OTHER_KEYMAP }), keepsOwnBoard: true };
    await page.adoptLayout({ draft });
    expect(
      boardFor(await page.inUse(), page.settings.get().board),
    ).toBeUndefined();
    await page.adoptLayout({ draft: MINE });
    await page.adoptLayout({ draft });
    expect((await page.first()).keymap).toBe(MINE.keymap);
  });

  test.each([
    ["split36", "KeyB.6-r1left1.1"],
    ["iso", "KeyC.3-r2left1.1"],
  ])("for %s replaces that kind of fingering alone", async (board, after) => {
    const page = await openLayouts();
    page.changeSettings({ fingers: "KeyB.6-r2left1.1" });
    await page.adoptLayout({
      draft: linked({ board, fingers: "KeyC.3-r1left1.1" }),
    });
    expect(page.settings.get().fingers).toBe(after);
  });

  test("is emulated unless the keyboard has it, even after an edit or another layout", async () => {
    const page = await openLayouts();
    const keys = () => page.settings.get().keys;
    await page.adoptLayout({ draft: { ...MINE, isInFirmware: false } });
    expect(keys()).toBe("place");
    await page.adoptLayout({ draft: MINE });
    expect(keys()).toBe("computer");
    const draft = {
      ...withSwap(MINE, "KeyQ", "KeyW"),
      isInFirmware: undefined,
    };
    await page.adoptLayout({ draft, replaces: await page.first() });
    expect(keys()).toBe("computer");
    const edited = await page.first();
    await page.adoptLayout({ draft: await opened(klc) });
    expect(keys()).toBe("place");
    page.chooseKeptLayout(edited);
    expect(keys()).toBe("computer");
  });

  test("reaches a new computer in a backup, with the board and fingering", async () => {
    const home = await openLayouts();
    await home.adoptLayout({ draft: MINE });
    const older = await home.backUp();
    await home.adoptLayout({
      draft: linked({ keymap: OTHER_KEYMAP, fingers: "r1left1.1" }),
    });
    const newer = await home.backUp();

    const school = await openLayouts();
    await school.bringIn(newer);
    expect(school.settings.get()).toMatchObject({
      board: "split36",
      fingers: "r1left1.1",
    });
    await school.bringIn(older);
    expect((await school.first()).keymap).toBe(OTHER_KEYMAP);
  });
});
