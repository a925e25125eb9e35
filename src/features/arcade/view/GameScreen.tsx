import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import type { ReactElement } from "react";
import { Refusal } from "../../../core/refusal";
import { explainCommon } from "../../../i18n/refusals";
import { Flow } from "../../../platform/actors/Flow";
import { queryOf, useHash } from "../../../platform/address";
import { filedAt } from "../../../play/game/plan";
import { Action } from "../../../ui/Action";
import { DeadEnd } from "../../../ui/DeadEnd";
import { arcadeMachine, type ArcadeActor } from "../machine";
import { readOrder, type LinkReason } from "../model/link";
import { ArcadeRound } from "./ArcadeRound";
import type { Cabinet } from "./cabinet";
import { gameTitle } from "../../../i18n/games";

interface GameScreenProps {
  readonly cabinet: Cabinet;
}

function explain(reason: LinkReason): string {
  return reason.code === "too-few-keys"
    ? t`A game needs at least two different keys, as in keys=fj.`
    : explainCommon(reason);
}

export function FreePlay({
  flow,
  cabinet,
}: GameScreenProps & { readonly flow: ArcadeActor }): ReactElement | undefined {
  const plan = useSelector(flow, ({ context }) => context.plan);
  const again = (): void => flow.send({ type: "again" });
  const wayOut = <Action href="#/arcade">{t`Other games`}</Action>;
  const waysOn = (
    <>
      <Action kind="primary" onClick={again}>{t`Play again`}</Action>
      {wayOut}
    </>
  );
  return (
    plan && (
      <ArcadeRound
        plan={plan}
        cabinet={cabinet}
        caption={t`The arcade`}
        onRestart={again}
        waysOut={wayOut}
        ending={() => ({ children: waysOn })}
      />
    )
  );
}

export function GameScreen({ cabinet }: GameScreenProps): ReactElement {
  const hash = useHash();
  const order = readOrder([...queryOf(hash)]);
  if (order instanceof Refusal)
    return (
      <DeadEnd cause={explain(order.reason)}>
        <Action kind="primary" href="#/arcade">{t`Go to the arcade`}</Action>
      </DeadEnd>
    );
  const { game } = cabinet;
  const filing = filedAt(game.name, gameTitle(game), hash);
  return (
    <Flow key={hash} logic={arcadeMachine} input={{ game, order, filing }}>
      {(flow) => <FreePlay flow={flow} cabinet={cabinet} />}
    </Flow>
  );
}
