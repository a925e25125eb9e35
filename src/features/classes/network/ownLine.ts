import { fromCallback, type AnyActorRef, type EventObject } from "xstate";
import { now } from "../../../platform/clock";
import type { GamePlan } from "../../../play/game/plan";
import { roundOnShow } from "../../../play/round/tree";
import type { TypingPlan } from "../../../play/typing/plan";
import { doingIn } from "../model/doing";
import { isOwnMaterial } from "../model/figures";
import { BEAT, type Doing } from "../model/live";
import { openSocket } from "./socket";

/** It looks at the round, and is never told of a key, so a key costs no more for it. */
function doingNow(actor: AnyActorRef): Doing {
  const snapshot = roundOnShow(actor)?.getSnapshot();
  const isHidden = document.hidden;
  if (snapshot === undefined) return { presence: "away", isHidden };
  const round = snapshot.context;
  const plan = round.plan as TypingPlan | GamePlan;
  const { label } = plan;
  const source = "game" in plan ? { kind: plan.game.name } : plan.label.source;
  const sight = {
    round,
    title: label.title,
    isOwnMaterial: isOwnMaterial({ source, assignment: label.assignment }),
    isLeft: isHidden || !document.hasFocus() || snapshot.matches("paused"),
  };
  return { ...doingIn(sight, now()), isHidden };
}

export function isMidRound(actor: AnyActorRef): boolean {
  const round = roundOnShow(actor)?.getSnapshot().context;
  return (
    round?.outcome === null && round.clock.since !== null && !document.hidden
  );
}

/** A signed-in page's socket. While a teacher is watching, it says what the pupil is doing. */
export const ownLine = fromCallback<EventObject>(({ sendBack, self }) => {
  let beating: number | undefined;
  const speak = (): void => {
    if (beating !== undefined)
      socket.send({ kind: "doing", doing: doingNow(self) });
  };
  const socket = openSocket((event) => {
    if (event.type !== "news") return sendBack(event);
    const { news } = event;
    if (news.kind !== "watched") return sendBack({ type: news.kind });
    window.clearInterval(beating);
    beating = news.isWatched ? window.setInterval(speak, BEAT) : undefined;
    speak();
  });
  document.addEventListener("visibilitychange", speak);
  return (): void => {
    window.clearInterval(beating);
    document.removeEventListener("visibilitychange", speak);
    socket.hangUp();
  };
});
