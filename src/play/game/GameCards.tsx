import type { ReactElement, ReactNode } from "react";
import { gameNamed } from "../../core/catalog";
import type { GameName } from "../../core/games/game";
import { IfPossible } from "../../ui/WhenReady";
import type { GamePage } from "../feature";
import { gameTitle } from "../../i18n/games";
import styles from "./GameCards.module.css";

interface GameCardsProps {
  readonly pages: readonly GamePage[];
  /** Stands at the foot of a game's card. */
  readonly noteOn?: (name: GameName) => ReactNode;
}

export function GameCards({ pages, noteOn }: GameCardsProps): ReactElement {
  return (
    <ul className={styles.games}>
      {pages.map(({ name, isInArcade, about, Poster }) => (
        <li key={name}>
          <a href={isInArcade ? `#/arcade/${name}` : `#/${name}`}>
            <div className={styles.poster} aria-hidden>
              <IfPossible>
                <Poster />
              </IfPossible>
            </div>
            <h2>{gameTitle(gameNamed(name))}</h2>
            <p>{about()}</p>
            {noteOn?.(name)}
          </a>
        </li>
      ))}
    </ul>
  );
}
