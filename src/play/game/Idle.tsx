import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import type { Figure } from "../figures/describe";
import { Value } from "../figures/Figures";
import { IdleCard } from "../round/Panels";
import styles from "./Game.module.css";
import { Say } from "./Say";

function Stopped({
  score,
  accuracy,
}: Readonly<Record<"score" | "accuracy", Figure>>): ReactElement {
  const [points, percent] = [score.value ?? 0, accuracy.shown];
  if (score.stat === "net-kph")
    return (
      <Trans>
        The clock stopped at <Value figure={score} /> net keystrokes an hour and{" "}
        <Value figure={accuracy}>{percent}</Value> accuracy. Type on to start
        it.
      </Trans>
    );
  if (score.stat === "cpm")
    return (
      <Trans>
        The clock stopped at <Value figure={score} /> characters a minute. Type
        on to start it.
      </Trans>
    );
  return accuracy.value === null ? (
    <>
      <Trans>
        The clock stopped at <Value figure={score} />{" "}
        <Plural value={points} one="point" other="points" />. Play on to start
        it.
      </Trans>
      <span hidden>
        <Value figure={accuracy} />
      </span>
    </>
  ) : (
    <Trans>
      The clock stopped at <Value figure={score} />{" "}
      <Plural value={points} one="point" other="points" /> and{" "}
      <Value figure={accuracy}>{percent}</Value> accuracy. Play on to start it.
    </Trans>
  );
}

export function Idle({
  figures,
}: {
  readonly figures: readonly Figure[];
}): ReactElement {
  const [score, accuracy] = figures;
  return (
    <div className={styles.idle}>
      <Say>{t`The clock has stopped until you play on.`}</Say>
      <IdleCard figures={figures}>
        {score && accuracy && <Stopped score={score} accuracy={accuracy} />}
      </IdleCard>
    </div>
  );
}
