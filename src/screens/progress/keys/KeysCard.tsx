import { useMemo, useState, type ReactElement } from "react";
import { us } from "../../../content/layouts/us";
import type { PastRound } from "../../../engine/history/past";
import { figuresBy } from "../../../engine/progress/keys";
import { countOf } from "../../../ui/figures/format";
import { HeatMap, type Measure } from "../../../ui/keyboard/HeatMap";
import { Aside, Card } from "../../../ui/Page";
import { Segments } from "../../../ui/Segments";
import styles from "../Progress.module.css";
import { Fingers } from "./Fingers";
import { KeyHistory } from "./KeyHistory";
import { useSample } from "./useSample";
import { WeakPairs } from "./WeakPairs";

const MEANINGS: Readonly<Record<Measure, string>> = {
  speed:
    "Words a minute on each key. The slower it is, the stronger its colour.",
  misses:
    "How often each key was missed. The more often, the stronger its colour.",
};

export function KeysCard({
  rounds,
}: {
  readonly rounds: readonly PastRound[];
}): ReactElement {
  const sample = useSample(rounds, us.id);
  const [measure, setMeasure] = useState<Measure>("speed");
  const [chosen, setChosen] = useState<string>();
  const keys = useMemo(
    () => figuresBy(us, sample?.strokes ?? [], ({ code }) => code),
    [sample],
  );
  if (sample === undefined || keys.size === 0) {
    return (
      <Card>
        <h2>Keys</h2>
        <Aside>
          {sample
            ? "These rounds have no record of single keys on a US keyboard. Type one here to see yours."
            : "Going through your rounds…"}
        </Aside>
      </Card>
    );
  }
  return (
    <Card>
      <div className={styles.heading}>
        <h2>Keys</h2>
        <Segments
          label="Colour the keys by"
          value={measure}
          options={{ speed: "Speed", misses: "Mistakes" }}
          onChange={setMeasure}
        />
      </div>
      <p className={styles.note}>
        {MEANINGS[measure]} From the latest {countOf(sample.rounds, "round")}.
        Choose a key to see its history.
      </p>
      <HeatMap
        layout={us}
        keys={keys}
        measure={measure}
        chosen={chosen}
        onChoose={(code) => setChosen(code === chosen ? undefined : code)}
      />
      {chosen !== undefined && (
        <KeyHistory rounds={rounds} layout={us} code={chosen} />
      )}
      <h3>Hands and fingers</h3>
      <Fingers layout={us} strokes={sample.strokes} />
      <h3>Weakest pairs</h3>
      <WeakPairs strokes={sample.strokes} />
    </Card>
  );
}
