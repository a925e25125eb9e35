import { expect, test } from "vitest";
import { tagsOn } from "../../../core/tags/tags";
import { openPage } from "../../../platform/storage/testing/computer";

async function computer() {
  const page = await openPage();
  const own = {
    ...page,
    ...(await import("../../../platform/storage/tags")),
    ...(await import("./presets")),
  };
  return {
    ...own,
    async holdings() {
      const [round, book] = [await own.loadRound("r"), await own.loadTagBook()];
      return {
        presets: (await own.loadPresets()).map(({ name }) => name),
        tags: book.tags.map(({ name }) => name),
        onRound: tagsOn(round!, book).map(({ name }) => name),
      };
    },
  };
}

test(
  "backups carry presets and tags both ways, and an old one undoes nothing",
  { tags: "slow" },
  async () => {
    const home = await computer();
    await home.type("r");
    const round = (await home.loadRound("r"))!;
    const tired = home.addTag("tired");
    home.tagRound(round, tired, true, await home.loadTagBook());
    home.savePreset({ name: "Quick", query: "words=10", tags: tired.id });
    home.savePreset({ name: "Long", query: "words=500" });
    const old = await home.backUp();

    const work = await computer();
    await work.bringIn(old);
    expect(await work.holdings()).toEqual({
      presets: ["Long", "Quick"],
      tags: ["tired"],
      onRound: ["tired"],
    });
    const [long, quick] = await work.loadPresets();
    work.deletePreset(long!.preset);
    work.renamePreset(quick!.preset, "Brief");
    work.tagRound(round, work.addTag("office"), true, await work.loadTagBook());
    const fromWork = await work.backUp();

    home.focus();
    home.renameTag(tired, "sleepy");
    await home.bringIn(fromWork);
    await home.bringIn(old);
    const names = ["office", "sleepy"];
    const merged = { presets: ["Brief"], tags: names, onRound: names };
    expect(await home.holdings()).toEqual(merged);
    const fromHome = await home.backUp();

    work.focus();
    await work.bringIn(fromHome);
    expect(await work.holdings()).toEqual(merged);
  },
);
