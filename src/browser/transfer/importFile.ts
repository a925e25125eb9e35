import { lastPlaceFormat } from "../../engine/history/lastPlace";
import { mergeSettings, settingsFormat } from "../../engine/history/settings";
import { STAND_IN_NAME } from "../../engine/transfer/owners";
import { nameProfile } from "../storage/changeProfiles";
import { rememberPlace } from "../storage/lastPlace";
import { readLocal, writeLocal } from "../storage/local";
import { refusedSaves } from "../storage/outbox";
import { askToKeepStorage } from "../storage/persistence";
import { ownName, profileId, profiles } from "../storage/profiles";
import { restReminder } from "../storage/reminder";
import { loadSettings } from "../storage/settings";
import { createStore, type Store } from "../store";
import type { Order, Outcome, Working } from "./importParcel";
import type { Delivery } from "./mergeParcel";

export type ImportState = (Working | Outcome) & { readonly file: File };

/** It outlives the screen, so the learner can go and type while a large file comes in. */
export const importing: Store<ImportState | undefined> = createStore<
  ImportState | undefined
>(undefined);

export function isImporting(): boolean {
  return "share" in (importing.get() ?? {});
}

function inWorker(order: Order): Promise<Outcome> {
  const worker = new Worker(new URL("./importWorker.ts", import.meta.url), {
    type: "module",
  });
  worker.postMessage(order);
  return new Promise<Outcome>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Working | Outcome>): void => {
      if ("share" in data) importing.set({ ...data, file: order.file });
      else resolve(data);
    };
    worker.onerror = (): void =>
      resolve({
        stage: "refused",
        cause:
          "Part of Keystride could not be loaded. Check your connection, and try again.",
      });
  }).finally(() => worker.terminate());
}

/** Choices already made on this computer stand. */
function settleIn({ owner, settings, lastPlace, wasEmpty }: Delivery): void {
  const settingsName = ownName("settings", owner.id);
  if (settings)
    writeLocal(
      settingsName,
      mergeSettings(readLocal(settingsName, settingsFormat), settings),
    );

  const placeName = ownName("last-place", owner.id);
  if (!wasEmpty && readLocal(placeName, lastPlaceFormat)) return;
  if (lastPlace && owner.id === profileId()) rememberPlace(lastPlace);
  else if (lastPlace) writeLocal(placeName, lastPlace);
}

async function bringIn(file: File, skipsDamage: boolean): Promise<void> {
  importing.set({ stage: "reading", share: 0, file });
  await refusedSaves();
  const household = { profiles: profiles.get(), current: profileId() };
  const outcome = await inWorker({ file, household, skipsDamage });
  if (outcome.stage === "done") {
    const { deliveries } = outcome;
    if (deliveries.length > 1) {
      for (const { id, name } of [
        ...household.profiles,
        ...deliveries.map(({ owner }) => owner),
      ])
        nameProfile({ id, name: name || STAND_IN_NAME });
    }
    deliveries.forEach(settleIn);
    for (const { owner, wasEmpty } of deliveries)
      if (wasEmpty && outcome.from === "backup") restReminder(owner.id);
    loadSettings();
    askToKeepStorage();
  }
  importing.set({ ...outcome, file });
}

let queue: Promise<void> = Promise.resolve();

/** Files come in one at a time, in the order in which they were chosen. */
export function importFile(
  file: File,
  skipsDamage: boolean = false,
): Promise<void> {
  return (queue = queue.then(() => bringIn(file, skipsDamage)));
}
