import { useSelector } from "@xstate/react";
import { useMemo, type ReactElement } from "react";
import { Flow } from "../../../platform/actors/Flow";
import { useOwner } from "../../../platform/actors/owner";
import { freshId } from "../../../platform/chance";
import type { SetGame } from "../../../play/game/setGame";
import { arcadeMachine, type ArcadeActor } from "../machine";
import type { ArcadeStep } from "../model/formats";
import { orderIn } from "../model/game";
import { ArcadeRound, type Surround } from "./ArcadeRound";
import type { Cabinet } from "./cabinet";

function SetRound({
  flow,
  ...surround
}: Surround & { readonly flow: ArcadeActor }): ReactElement | undefined {
  const plan = useSelector(flow, ({ context }) => context.plan);
  return plan && <ArcadeRound {...surround} plan={plan} />;
}

/** A game as a step of something longer, whose flow hears `round.ended`. */
export function ArcadeTask({
  step,
  filing,
  ...surround
}: SetGame<ArcadeStep> & { readonly cabinet: Cabinet }): ReactElement {
  const owner = useOwner();
  const { game } = surround.cabinet;
  const { key, ...booking } = useMemo(
    () => ({ key: freshId(), order: orderIn(step), filing }),
    [step, filing],
  );
  return (
    <Flow key={key} logic={arcadeMachine} input={{ ...booking, game, owner }}>
      {(flow) => <SetRound {...surround} flow={flow} />}
    </Flow>
  );
}
