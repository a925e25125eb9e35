import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { formatCount } from "../../../i18n/format";
import { useStored } from "../../../platform/storage/useStored";
import { GameCards } from "../../../play/game/GameCards";
import { gamePages } from "../../../play/game/pages";
import { Check } from "../../../ui/Field";
import { Card, Page } from "../../../ui/Page";
import { loadOwnKeys } from "../storage/ownKeys";
import { keepTimed, loadArcadeProgress } from "../storage/progress";
import styles from "./ArcadeScreen.module.css";

export function ArcadeScreen(): ReactElement | undefined {
  const [progress] = useStored(loadArcadeProgress, ["games"]);
  const [keys] = useStored(loadOwnKeys, ["completions"]);
  if (progress === undefined || keys === undefined) return undefined;

  const bestIn = (name: string): ReactElement | undefined => {
    const best = progress.bests[name];
    return best === undefined ? undefined : (
      <b className={styles.best}>
        {t`Best score: ${{ best: formatCount(best) }}`}
      </b>
    );
  };
  return (
    <Page
      title={t`The arcade`}
      lead={t`Typing games that go at your own speed. Care scores more than haste.`}
    >
      <div className={styles.cards}>
        <GameCards
          pages={gamePages().filter(({ isInArcade }) => isInArcade)}
          noteOn={bestIn}
        />
      </div>
      <Card>
        <h2>{t`Your keys`}</h2>
        <p className={styles.keys}>
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
        </p>
        <p>
          {t`The games use the keys that you have learned.`}{" "}
          <a href="#/courses">{t`Learn more keys`}</a>
        </p>
        <Check
          label={t`Play with no timer`}
          isOn={progress.isUntimed}
          onChange={(isOn) => void keepTimed(!isOn)}
        />
      </Card>
    </Page>
  );
}
