import { expect, test } from "vitest";
import { grouped } from "../../grouped";
import { hashOf } from "../../hash";
import { markOfJourney } from "../../journey/code";
import { stepNamed, type Journey } from "../../journey/journey";
import { stepFor, TRIALS } from "../../journey/placement";
import { respeller } from "../../journey/respell";
import {
  keysToRepair,
  repairText,
  stepPassage,
  stepText,
} from "../../journey/stepText";
import { lengthFor } from "../../journey/verdict";
import { inLanguage } from "../../layouts/inLanguage";
import { languageOn } from "../../layouts/language";
import { strokeFor } from "../../layouts/layout";
import { seededRandom } from "../../random";
import { toPassage } from "../../typing/passage";
import { journeyLanguages, journeyOn, loadTexts } from "../journeys";
import { IDS, layoutOf } from "../layouts/testing/shipped";

const USUAL = "es latam fr be ca ch(fr) de at ch br pt it ru".split(" ");

const journeyOf = (id: string) => journeyOn(layoutOf(id))!;

function allJourneys(): Journey[] {
  return IDS.map(layoutOf)
    .filter((layout) => languageOn(layout) !== "en")
    .flatMap((layout) => journeyOn(layout) ?? []);
}

async function onePass(journey: Journey) {
  const [texts, random] = [await loadTexts(journey), seededRandom(7)];
  const seen: string[] = [];
  return journey.steps
    .filter(({ game }) => !game)
    .map((step) => {
      const length = lengthFor(step, { age: "7-10", goes: [] });
      const order = { journey, texts, random, length, seen: seen.slice(0, 40) };
      const text = stepText(step, order);
      seen.unshift(text);
      return { step, text, order };
    });
}

async function faultsIn(journey: Journey): Promise<string[]> {
  const { layout } = journey;
  return (await onePass(journey)).flatMap(({ step, text, order }) => {
    const repair =
      step.kind === "meet"
        ? repairText(step, keysToRepair(step, []), order)
        : "";
    const isSound =
      [...new Set(text + repair)].every(
        (key) => step.taught.has(key) && strokeFor(layout, key),
      ) &&
      toPassage(text).text === text &&
      text.length >= 0.6 * order.length &&
      text.length <= 1.4 * order.length;
    return isSound ? [] : `${layout.id} ${step.id}: ${text}`;
  });
}

test(
  "on every layout that has it, every step's text is of the right length, and of taught keys alone",
  { tags: "slow", timeout: 120_000 },
  async () => {
    // Layouts that teach the same keys at the same steps are given the same kind of text.
    const alike = grouped(allJourneys(), ({ id, layout, steps }) =>
      [id, layout.id.replace(/\(.*/, ""), ...steps.at(-1)!.taught].join(),
    );
    const journeys = [
      ...Array.from(alike.values(), ([first]) => first!),
      journeyOn(inLanguage(layoutOf("us(intl)"), "es"))!,
      journeyOn(inLanguage(layoutOf("fr"), "en"))!,
    ];
    const faults: string[] = [];
    for (const journey of journeys) faults.push(...(await faultsIn(journey)));
    expect(faults).toEqual([]);
    for (const { layout, steps } of allJourneys())
      expect(
        [...steps.at(-1)!.taught].filter((key) => !strokeFor(layout, key)),
      ).toEqual([]);
  },
);

test(
  "stars stay with their keys: no step of any layout has moved",
  { tags: "slow" },
  () => {
    const outlines = allJourneys().map(({ id, layout, steps }) => [
      id,
      layout.id,
      steps.map((step) => [step.id, step.teaches]),
    ]);
    expect([outlines.length, hashOf(JSON.stringify(outlines))])
      .toMatchInlineSnapshot(`
      [
        80,
        787087986,
      ]
    `);
  },
);

test.each(USUAL)(
  "on %s the whole story is typed, and so is each trial",
  async (id) => {
    const journey = journeyOf(id);
    const texts = await loadTexts(journey);
    const respell = respeller(journey, texts);
    for (const { land, page = -1, taught } of journey.steps)
      for (const telling of texts.tale[land].pages[page]?.tellings ?? [])
        expect(
          [...respell(telling)].filter((key) => !taught.has(key)),
          telling,
        ).toEqual([]);
    for (const trial of TRIALS) {
      const order = {
        journey,
        texts,
        length: 700,
        seen: [],
        random: seededRandom(1),
      };
      expect(stepText(stepFor(journey, trial), order).length).toBeGreaterThan(
        500,
      );
    }
  },
);

test.each([
  ["fr", "ÉÈÀÇ", "éç"],
  ["be", "ÉÈÀÇ", "éç"],
  ["ca", "Ù", "ÉÀÇ"],
  ["ch", "ßÄÖÜ", "äöü"],
  ["de", "ẞ", "ßÄÖÜ"],
  ["it", "È", "è"],
  ["ru", "ЫЬЪ", "ыЯ"],
  ["es", "Ñ", "ñ¿¡"],
])("%s is never taught %s, but is taught %s", (id, leftOut, kept) => {
  const { taught } = journeyOf(id).steps.at(-1)!;
  expect([...(leftOut + kept)].filter((key) => taught.has(key))).toEqual([
    ...kept,
  ]);
});

test("it goes by the language typed, on a layout that has that language's letters", () => {
  const idOf = (id: string, language: string) =>
    journeyOn(inLanguage(layoutOf(id), language))?.id;
  expect(idOf("us(intl)", "es")).toBe("journey.es.fjdksla;gh");
  expect(idOf("us", "es")).toBeUndefined();
  expect(idOf("fr(nodeadkeys)", "fr")).toBeUndefined();
  expect(idOf("pl", "pl")).toBeUndefined();
});

test("a country has its own spelling, and its own side for the currency", async () => {
  const spelled = async (id: string, text: string) =>
    respeller(journeyOf(id), await loadTexts(journeyOf(id)))(text);
  expect(await spelled("es", "Son 2,50 $.")).toBe("Son 2,50 €.");
  expect(await spelled("latam", "Son 2,50 $.")).toBe("Son $2,50.");
  expect(await spelled("br", "São R$ 2,50.")).toBe("São R$ 2,50.");
  expect(await spelled("pt", "São R$ 2,50.")).toBe("São 2,50 €.");
  expect(await spelled("ch", "Große Spaßvögel")).toBe("Grosse Spassvögel");
});

test(
  "French keeps its space before a semicolon, and no drill triples a letter",
  { tags: "slow" },
  async () => {
    const journey = journeyOf("ca");
    const later = stepNamed(journey, "wood-1")!.index;
    for (const { step, text } of await onePass(journey)) {
      if (step.kind === "phrases") expect(text).not.toMatch(/\p{L};/u);
      if (step.kind === "drill" && step.index > later)
        expect(text).not.toMatch(/(\p{L})\1\1/u);
    }
  },
);

test.for(["es", "de"])(
  "on %s a step of words on rare letters has real words, and an address no accents",
  { tags: "slow" },
  async (id) => {
    const journey = journeyOf(id);
    const { words, lands } = await loadTexts(journey);
    const themed = Object.values(lands).flatMap((land) =>
      land.words.split(" "),
    );
    const known = new Set([...words, ...themed]);
    const pass = await onePass(journey);
    const rare = pass.find(({ step }) => step.id === "caves-12")!.text;
    expect(rare.split(" ").filter((word) => !known.has(word))).toEqual([]);
    const addresses = pass.flatMap(({ text }) => text.match(/\S+@\S+/g) ?? []);
    expect(addresses.length).toBeGreaterThan(10);
    expect(addresses.filter((one) => /(?![a-z])\p{Ll}/u.test(one))).toEqual([]);
  },
);

test.each([
  ["es", "meadow-13", true],
  ["ru", "river-11", true],
  ["de", "wood-check", true],
  ["us", "meadow-18", false],
  ["es", "castle-4", false],
])(
  "on %s, that dots part the phrases of %s is %s",
  async (id, name, hasDots) => {
    const journey = journeyOf(id);
    const texts = await loadTexts(journey);
    const step = stepNamed(journey, name)!;
    const order = () => ({
      journey,
      texts,
      length: 90,
      seen: [],
      random: seededRandom(1),
    });
    const { text, asides } = stepPassage(step, order());
    expect(text).toBe(stepText(step, order()));
    expect(asides.length > 0).toBe(hasDots);
    for (const [at, [end, shown]] of asides.entries()) {
      expect(shown + text[end]).toBe(" • ");
      expect(texts.phrases).toContain(
        text.slice((asides[at - 1]?.[0] ?? -1) + 1, end),
      );
    }
  },
);

test("a resume code tells every journey from every other", () => {
  const pairs = journeyLanguages().flatMap((language) =>
    IDS.map((id) => ({ language, id })),
  );
  const shared = [
    ...grouped(pairs, ({ language, id }) =>
      markOfJourney(language, id),
    ).values(),
  ]
    .filter(({ length }) => length > 1)
    .map((same) =>
      same.filter(({ language, id }) =>
        journeyOn(inLanguage(layoutOf(id), language)),
      ),
    );
  expect(shared.filter(({ length }) => length > 1)).toEqual([]);
});
