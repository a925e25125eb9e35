import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { ArrowRight, Pause, Play, RotateCcw } from "lucide-react";
import type { ReactElement } from "react";
import type { ActorRefFromLogic } from "xstate";
import { Flow } from "../../../../platform/actors/Flow";
import { useIsStill } from "../../../../platform/useIsStill";
import { Action } from "../../../../ui/Action";
import { filmMachine, momentOf } from "../../machines/film";
import type { Beat } from "./beats/beat";
import styles from "./Opening.module.css";

interface DrawingProps {
  readonly beat: Beat;
}

export function Film({
  actor,
  beat,
}: DrawingProps & {
  readonly actor: ActorRefFromLogic<typeof filmMachine>;
}): ReactElement {
  const { value, context } = useSelector(actor, (snapshot) => snapshot);
  const { Icon, label } = {
    playing: { Icon: Pause, label: t`Pause` },
    paused: { Icon: Play, label: t({ message: "Play", context: "a film" }) },
    resting: { Icon: RotateCcw, label: t`Play again` },
  }[value];
  return (
    <>
      <div className={styles.frame} data-testid="film" aria-hidden>
        {beat.draw(momentOf(context.played))}
      </div>
      <div className={styles.control}>
        <Action onClick={() => actor.send({ type: "press" })}>
          <Icon size={18} aria-hidden />
          <span>{label}</span>
        </Action>
      </div>
    </>
  );
}

function Stills({ beat }: DrawingProps): ReactElement[] {
  return beat.stills.map((at, index) => (
    <div key={at} className={styles.still} aria-hidden>
      <div className={styles.frame} data-testid="film">
        {beat.draw(at)}
      </div>
      {index > 0 && <ArrowRight className={styles.then} />}
    </div>
  ));
}

/** A beat's picture: a film, or stills from it for someone who wants less motion. */
export function Drawing({ beat }: DrawingProps): ReactElement {
  const isStill = useIsStill();
  return (
    <div className={styles.drawing}>
      {isStill ? (
        <Stills beat={beat} />
      ) : (
        <Flow logic={filmMachine}>
          {(actor) => <Film actor={actor} beat={beat} />}
        </Flow>
      )}
    </div>
  );
}
