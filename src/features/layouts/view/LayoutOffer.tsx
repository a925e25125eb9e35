import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import { us } from "../../../core/content/layouts/us";
import { layoutName } from "../../../i18n/layoutName";
import { Flow } from "../../../platform/actors/Flow";
import { settings } from "../../../platform/storage/settings";
import { Action } from "../../../ui/Action";
import { Notice } from "../../../ui/Notice";
import { offerMachine, type OfferActor } from "../machines/offer";
import styles from "./Layouts.module.css";

export function Offer({
  actor,
}: {
  readonly actor: OfferActor;
}): ReactElement | undefined {
  const english = useSelector(actor, ({ context }) => context.offered?.[1]);
  const { layout } = useAtom(settings);
  if (english === undefined) return undefined;
  const name = layoutName(english);
  const decline = (): void => actor.send({ type: "decline" });
  return (
    // Taking the focus would pause the round.
    <div
      className={styles.offer}
      onMouseDown={(event) => event.preventDefault()}
    >
      <Notice kind="news">
        <Trans>
          Your keys look like <b>{name}</b>.
        </Trans>{" "}
        <Action kind="quiet" onClick={() => actor.send({ type: "accept" })}>
          <u>{t`Use that keyboard`}</u>
        </Action>
        {layout !== us.id && (
          <Action
            kind="quiet"
            onClick={() => actor.send({ type: "goByPlace" })}
          >
            <u>{t`Keep mine, and go by where the keys are`}</u>
          </Action>
        )}
        <Action kind="quiet" href="#/layouts" onClick={decline}>
          <u>{t`Choose another`}</u>
        </Action>
        <Action kind="quiet" onClick={decline}>
          <u>{t`No, thanks`}</u>
        </Action>
      </Notice>
    </div>
  );
}

export function LayoutOffer(): ReactElement {
  // A new choice of layout withdraws the offer.
  const { layout, keys } = useAtom(settings);
  return (
    <Flow key={`${layout} ${keys}`} logic={offerMachine}>
      {(actor) => <Offer actor={actor} />}
    </Flow>
  );
}
