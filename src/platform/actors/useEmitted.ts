import { useEffectEvent, useLayoutEffect } from "react";
import type {
  ActorRefFromLogic,
  AnyActorRef,
  AnyStateMachine,
  EmittedFrom,
} from "xstate";

/** Hears what an actor emits, with the view's props as they are by then. */
export function useEmitted<Logic extends AnyStateMachine>(
  actor: ActorRefFromLogic<Logic>,
  listener: (event: EmittedFrom<Logic>) => void,
): void {
  const hear = useEffectEvent(listener);
  useLayoutEffect(() => {
    const listening = (actor as AnyActorRef).on(
      "*",
      (event: EmittedFrom<Logic>) => hear(event),
    );
    return (): void => listening.unsubscribe();
  }, [actor]);
}
