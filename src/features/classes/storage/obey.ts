import { fromCallback, type EventObject } from "xstate";
import { goTo } from "../../../platform/address";
import { profileId } from "../../../platform/storage/profiles";
import { changeSettings, settings } from "../../../platform/storage/settings";
import type { Timetable } from "../model/answers";
import { entry, inLedger, setEntry } from "./ledger";

function takeClassChoices(timetable: Timetable | undefined): void {
  const own = settings.get();
  const { rule = own.rule, layout = own.layout } = timetable?.settings ?? {};
  if (rule !== own.rule || layout !== own.layout)
    changeSettings({ rule, layout });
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

/** Holds a pupil's page to their class's rule and layout, and takes it to the lesson that the teacher calls. */
export const obey = fromCallback<EventObject, Timetable | undefined>(
  ({ input: timetable }) => {
    const follow = (): void => void followCall(timetable);
    const choices = settings.subscribe(() => takeClassChoices(timetable));
    takeClassChoices(timetable);
    follow();
    document.addEventListener("visibilitychange", follow);
    return (): void => {
      choices.unsubscribe();
      document.removeEventListener("visibilitychange", follow);
    };
  },
);
