import { fromCallback, type EventObject } from "xstate";
import { MINUTE, SECOND } from "../../../core/time";
import { UNUSED_FOR } from "../model/limits";
import {
  account,
  isVouchedFor,
  noteUse,
  usedAt,
  type Account,
} from "./account";

/* Whether the person who signed in is still at this browser, as far as the page can tell with no server. */

const CHANNEL = "keystride:visit";
const ANSWERED_WITHIN = 0.5 * SECOND;
const LOOK_EVERY = 15 * SECOND;
/** The server is told of use this often, at most. */
const TOLD_EVERY = MINUTE;

export function hasLapsed({ isOwn }: Account): boolean {
  return !isOwn && Date.now() - usedAt() > UNUSED_FOR.shared;
}

/** A tab that vouches for the visit shows that the browser has not been closed since. */
export function isOpenElsewhere(visit: string): Promise<boolean> {
  const channel = new BroadcastChannel(CHANNEL);
  return new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }): void => {
      if (data === `here ${visit}`) resolve(true);
    };
    channel.postMessage(`anyone ${visit}`);
    setTimeout(resolve, ANSWERED_WITHIN, false);
  }).finally(() => channel.close());
}

export interface AttendanceNews {
  readonly type: "used" | "lapsed";
}

export const attendance = fromCallback<EventObject, string>(
  ({ input: visit, sendBack }) => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    let [notedAt, toldAt] = [-Infinity, -Infinity];

    function isOver(): boolean {
      const own = account();
      if (own === undefined || !hasLapsed(own)) return false;
      sendBack({ type: "lapsed" });
      return true;
    }

    // The key that wakes a computer may be the next child's, so the look comes first.
    function onUse(): void {
      const at = Date.now();
      if (Math.abs(at - notedAt) < LOOK_EVERY || isOver()) return;
      noteUse((notedAt = at));
      if (Math.abs(at - toldAt) < TOLD_EVERY) return;
      toldAt = at;
      sendBack({ type: "used" });
    }

    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, onUse, options);
    document.addEventListener("visibilitychange", isOver, options);
    const looking = setInterval(isOver, LOOK_EVERY);
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }): void => {
      if (data === `anyone ${visit}` && isVouchedFor(visit))
        channel.postMessage(`here ${visit}`);
    };
    return (): void => {
      listening.abort();
      clearInterval(looking);
      channel.close();
    };
  },
);
