import type { ComponentType, ReactElement } from "react";
import { useLoaded } from "./useLoaded";

/** A component whose code is fetched when it is first drawn. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let fetched: ComponentType<Props> | undefined;
  const fetchOnce = async (): Promise<ComponentType<Props>> =>
    (fetched ??= await load());

  return function OnDemand(props: Props): ReactElement | undefined {
    const Loaded = useLoaded(fetchOnce) ?? fetched;
    return Loaded && <Loaded {...props} />;
  };
}

/** For a part that the screen can do without, if its code cannot be fetched. */
export function onDemandIfPossible<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return onDemand<Props>(() => load().catch(() => () => null));
}
