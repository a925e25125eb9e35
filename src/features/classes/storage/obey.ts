import { fromCallback, type EventObject } from "xstate";
import { isSame } from "../../../core/records/order";
import { storedLocal, writeLocal } from "../../../platform/storage/local";
import { goTo } from "../../../platform/address";
import { ownName, profileId } from "../../../platform/storage/profiles";
import { IMPOSED, loadSettings } from "../../../platform/storage/settings";
import type { Timetable } from "../model/answers";
import { entry, inLedger, setEntry } from "./ledger";

function takeClassChoices(timetable: Timetable | undefined): void {
  const { rule, layout, language, byPlace, age } = timetable?.settings ?? {};
  const chosen =
    (rule ?? layout ?? language ?? age) === undefined
      ? null
      : {
          ...(rule && { rule }),
          ...(layout && { layout, language: "" }),
          ...(language && { language }),
          ...(layout && byPlace && { keys: "place" }),
          ...(age && { age }),
        };
  if (isSame(chosen, storedLocal(ownName(IMPOSED)))) return;
  writeLocal(ownName(IMPOSED), chosen);
  loadSettings();
}

/** Of a pupil's tabs, the first that is in view goes. After that they may go where they like. */
async function followCall(timetable: Timetable | undefined): Promise<void> {
  const [call, profile] = [timetable?.call, profileId()];
  if (call?.kind !== "lesson" || document.hidden) return;
  const isNew = await inLedger(async (transaction) => {
    if ((await entry(transaction, profile, "followed")) === call.id)
      return false;
    await setEntry(transaction, profile, "followed", call.id);
    return true;
  }).catch(() => false);
  if (isNew) goTo(call.href);
}

/** Holds a pupil's page to their class's rule, layout, language and age band, and takes it to the lesson that the teacher calls. */
export const obey = fromCallback<EventObject, Timetable | undefined>(
  ({ input: timetable }) => {
    const follow = (): void => void followCall(timetable);
    takeClassChoices(timetable);
    follow();
    document.addEventListener("visibilitychange", follow);
    return (): void => {
      document.removeEventListener("visibilitychange", follow);
    };
  },
);
