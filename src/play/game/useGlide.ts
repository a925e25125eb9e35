import { useLayoutEffect, useRef, type RefObject } from "react";

/** A reading of the round's active time, and whether it is going on. */
export interface Tempo {
  readonly activeNow: () => number;
  readonly isRunning: boolean;
}

/** Where something is at any active time, and the times between which it moves in a straight line. */
export interface Path {
  readonly placeAt: (active: number) => string;
  readonly corners: readonly number[];
}

/** A change of path is caught up with in this many milliseconds. */
const CATCH_UP = 350;

/** Moves an element along a path, on the compositor. It is told only when the path or the clock changes. */
export function useGlide(
  ref: RefObject<HTMLElement | null>,
  path: Path,
  { activeNow, isRunning }: Tempo,
): void {
  const left = useRef<string>(undefined);
  useLayoutEffect(() => {
    const element = ref.current;
    if (element === null) return;
    const start = activeNow();
    element.style.setProperty("transform", path.placeAt(start));
    if (!isRunning) return;
    const times = [
      start + CATCH_UP,
      ...path.corners.filter((corner) => corner > start + CATCH_UP),
    ];
    const duration = Math.max(...times) - start;
    const frames = times.map((time) => ({
      offset: (time - start) / duration,
      transform: path.placeAt(time),
    }));
    const glide = element.animate(
      [{ transform: left.current ?? path.placeAt(start) }, ...frames],
      { duration, fill: "forwards" },
    );
    return (): void => {
      left.current = path.placeAt(activeNow());
      glide.cancel();
    };
  }, [ref, path, activeNow, isRunning]);
}
