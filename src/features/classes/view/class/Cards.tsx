import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Printable } from "../../../../ui/Printable";
import { QrCode } from "../../../../ui/QrCode";
import { linkForOthers } from "../../address";
import type { Card, ClassPage } from "../../model/answers";
import { cardCode } from "../../model/codes";
import { ReachWarning } from "../LinkDialog";
import { byName } from "../order";
import { Picture } from "../Picture";
import styles from "./Cards.module.css";

interface CardsProps {
  readonly page: ClassPage;
  readonly cards: readonly Card[];
  readonly onClose: () => void;
}

export function Cards({ page, cards, onClose }: CardsProps): ReactElement {
  const address = linkForOthers("", page.address);
  return (
    <Printable label={t`Cards`} onClose={onClose}>
      <ReachWarning link={address} />
      {cards.length === 0 && (
        <p>{t`Add pupils to the roster, and each gets a card.`}</p>
      )}
      <ul className={styles.cards}>
        {byName(cards).map(({ id, name, secret, picture }) => {
          const link = `${address}#/card/${secret}`;
          return (
            <li key={id} data-testid="card">
              <h2 dir="auto">{name}</h2>
              <a href={link} aria-label={t`Sign in as ${name}`}>
                <QrCode link={link} />
              </a>
              <div>
                <small dir="auto">{page.name}</small>
                <Picture name={picture} />
                <small>{address.replace(/^https?:\/\/|\/$/g, "")}</small>
              </div>
              <code>{cardCode(secret)}</code>
            </li>
          );
        })}
      </ul>
    </Printable>
  );
}
