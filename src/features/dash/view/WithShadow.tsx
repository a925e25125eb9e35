import { useMemo, useRef, type ReactElement, type ReactNode } from "react";
import { useGlide, type Path } from "../../../play/game/useGlide";
import type { StageProps } from "../../arcade/view/cabinet";
import type { DashState } from "../model/rules";
import { legEnds, shadowAt } from "../model/shadow";

interface ShadowProps {
  readonly stage: StageProps<DashState>;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A box as wide as the race, carried along with the shadow. With less motion, it moves only at a key. */
export function WithShadow({ stage, ...box }: ShadowProps): ReactElement {
  const { state, tempo, isStill } = stage;
  const ref = useRef<HTMLDivElement>(null);
  const path = useMemo(
    (): Path => ({
      placeAt: (active) =>
        `translateX(${(100 * shadowAt(state, active)) / state.length}%)`,
      corners: legEnds(state),
    }),
    [state],
  );
  useGlide(ref, path, { ...tempo, isRunning: tempo.isRunning && !isStill });
  return <div ref={ref} {...box} />;
}
