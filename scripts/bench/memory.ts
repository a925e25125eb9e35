import { setTimeout as sleep } from "node:timers/promises";
import { report } from "./report";
import {
  burst,
  inFreshTab,
  openText,
  prose,
  type Stage,
  type Tab,
} from "./stage";

/** Sixty words a minute, on a clock that is wound forward between bursts. */
const KEYS_A_MINUTE = 300;
const BURST = { keys: 20, milliseconds: 4000 };
const EARLY = 5;
const LATE = 60;
/** In milliseconds. A round that is still being saved holds what it has read. */
const SAVED_WITHIN = 2000;

interface Weight {
  /** Bytes of objects and strings. Compiled code is left out. */
  readonly heap: number;
  /** Every node that the page keeps alive, in the document or not. */
  readonly nodes: number;
}

interface Snapshot {
  readonly snapshot: {
    readonly meta: {
      readonly node_fields: string[];
      readonly node_types: [string[]];
    };
  };
  readonly nodes: number[];
}

/** The engine's own workings, and the joins in a string that grows, as the journal does. */
const LEFT_OUT = [
  "code",
  "native",
  "hidden",
  "object shape",
  "concatenated string",
];

async function weigh({ devtools }: Tab): Promise<Weight> {
  let json = "";
  const gather = ({ chunk }: { chunk: string }): void => void (json += chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", gather);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", gather);
  const { snapshot, nodes } = JSON.parse(json) as Snapshot;
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;

  let heap = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    const field = (name: string): number =>
      nodes[at + fields.indexOf(name)] ?? 0;
    if (!LEFT_OUT.includes(types[field("type")] ?? ""))
      heap += field("self_size");
  }
  return { heap, nodes: (await devtools.send("Memory.getDOMCounters")).nodes };
}

async function typeSteadily(tab: Tab, keys: string): Promise<void> {
  for (let at = 0; at < keys.length; at += BURST.keys) {
    await burst(tab, keys.slice(at, at + BURST.keys));
    await tab.page.clock.fastForward(BURST.milliseconds);
  }
}

async function weighTwice(
  tab: Tab,
  typeAMinute: () => Promise<void>,
): Promise<[early: Weight, late: Weight]> {
  async function weighAfter(minutes: number): Promise<Weight> {
    for (let minute = 0; minute < minutes; minute++) {
      await typeAMinute();
      // A weak table keeps the size that it reached between two collections, and those come by chance.
      await tab.devtools.send("HeapProfiler.collectGarbage");
    }
    await sleep(SAVED_WITHIN);
    return weigh(tab);
  }
  return [await weighAfter(EARLY), await weighAfter(LATE - EARLY)];
}

/** Each minute has the same words, so that the same lines are in the page at both weighings. */
const MINUTE = `${prose(KEYS_A_MINUTE - 2)}.\n`.padStart(KEYS_A_MINUTE, "a");

function oneLongRound(stage: Stage): Promise<[Weight, Weight]> {
  return inFreshTab(stage, async (tab) => {
    await tab.page.clock.install();
    await openText(stage, tab, MINUTE.repeat(LATE + 3), "&rule=free");
    return weighTwice(tab, () => typeSteadily(tab, MINUTE));
  });
}

function aRoundAMinute(stage: Stage): Promise<[Weight, Weight]> {
  return inFreshTab(stage, async (tab) => {
    await tab.page.clock.install();
    await openText(stage, tab, MINUTE.trim());
    return weighTwice(tab, async () => {
      await typeSteadily(tab, MINUTE.trim());
      await tab.page.waitForFunction(
        () => !!document.querySelector(".recharts-wrapper"),
      );
      await tab.page.keyboard.press("Enter");
      await tab.page.waitForFunction(
        () => !!document.querySelector("[data-next]"),
      );
    });
  });
}

/** The journal's own text and the tables that grow as code gets hot are inside this. */
const SAME_TO_WITHIN = 1.05;

export async function benchMemory(stage: Stage): Promise<void> {
  const scenes = {
    "in one round": await oneLongRound(stage),
    "in a round a minute": await aRoundAMinute(stage),
  };
  for (const [name, [early, late]] of Object.entries(scenes)) {
    report(
      `Heap after an hour ${name}, against ${(early.heap / 1e6).toFixed(1)} MB`,
      late.heap / early.heap,
      SAME_TO_WITHIN,
    );
    report("  DOM nodes, against five minutes", late.nodes, early.nodes);
  }
}
