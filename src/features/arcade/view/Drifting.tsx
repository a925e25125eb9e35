import {
  useMemo,
  useRef,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from "react";
import { useGlide, type Path } from "../../../play/game/useGlide";
import { useRoundReading } from "../../../play/round/useRoundReading";
import {
  arrivalOf,
  wayAt,
  type Drifter,
  type DriftState,
} from "../model/drift";
import { isTimed } from "../model/game";
import type { StageProps } from "./cabinet";
import styles from "./Drifting.module.css";

interface DrifterProps {
  readonly stage: StageProps<DriftState>;
  readonly drifter: Drifter;
}

interface DriftingProps extends DrifterProps {
  /** The transform for a share of the way. */
  readonly placeOf: (way: number) => string;
  readonly className?: string;
  readonly style?: CSSProperties;
  readonly children: ReactNode;
}

/** With less motion, a target stands here for all its time. */
const STANDING_PLACE = 0.4;
const PIPS = 4;

/** A box that the compositor carries along with a target. */
export function Drifting(props: DriftingProps): ReactElement {
  const { stage, drifter, placeOf, ...box } = props;
  const { state, tempo, isStill } = stage;
  const ref = useRef<HTMLDivElement>(null);
  const path = useMemo(
    (): Path => ({
      placeAt: (active) =>
        placeOf(isStill ? STANDING_PLACE : wayAt(state, drifter, active)),
      corners: isTimed(state) ? [arrivalOf(state, drifter)] : [],
    }),
    [state, drifter, placeOf, isStill],
  );
  useGlide(ref, path, { ...tempo, isRunning: tempo.isRunning && !isStill });
  return <div ref={ref} {...box} />;
}

function Pips({ stage, drifter }: DrifterProps): ReactElement {
  const { actor, state, tempo } = stage;
  const left = useRoundReading(actor, () =>
    Math.ceil(PIPS * (1 - wayAt(state, drifter, tempo.activeNow()))),
  );
  return (
    <span className={styles.pips} data-pips={left}>
      {Array.from({ length: PIPS }, (_, pip) => (
        <i key={pip} className={pip < left ? styles.left : undefined} />
      ))}
    </span>
  );
}

/** Counts a target's time down, for one that stands still. */
export function TimeLeft(props: DrifterProps): ReactElement | false {
  const { isStill, state } = props.stage;
  return isStill && isTimed(state) && <Pips {...props} />;
}
