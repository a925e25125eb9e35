import { plural, t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { useMemo, useState, type ReactElement } from "react";
import { figuresBy } from "../../../../core/progress/keys";
import { Refusal } from "../../../../core/refusal";
import { HeatMap, type Measure } from "../../../../play/keyboard/HeatMap";
import { Aside, Card } from "../../../../ui/Page";
import { Segments } from "../../../../ui/Segments";
import type { KeysActor } from "../../machines/keys";
import type { LayoutSample, NoSampleReason } from "../../storage/keySamples";
import styles from "../Progress.module.css";
import { Fingers } from "./Fingers";
import { KeyHistory } from "./KeyHistory";
import { WeakPairs } from "./WeakPairs";
import { layoutName } from "../../../../i18n/layoutName";

interface KeysCardProps {
  readonly actor: KeysActor;
}

function explain(reason: NoSampleReason): string {
  switch (reason.code) {
    case "no-single-keys":
      return t`These rounds have no record of single keys. Type one here to see yours.`;
    case "layout-undrawn":
      return t`The latest of these rounds is on a layout that cannot be drawn: ${{ layout: reason.layout }}.`;
  }
}

function Keys({
  actor,
  layout,
  strokes,
  rounds,
}: KeysCardProps & LayoutSample): ReactElement {
  const { chosen, overTime } = useSelector(actor, ({ context }) => context);
  const [measure, setMeasure] = useState<Measure>("speed");
  const keys = useMemo(
    () => figuresBy(layout, strokes, ({ code }) => code),
    [layout, strokes],
  );
  const name = layoutName(layout.name);
  return (
    <Card>
      <div className={styles.heading}>
        <h2>{t`Keys`}</h2>
        <Segments
          label={t`Colour the keys by`}
          value={measure}
          options={{ speed: t`Speed`, misses: t`Mistakes` }}
          onChange={setMeasure}
        />
      </div>
      <p className={styles.note}>
        {measure === "speed"
          ? t`Words a minute on each key. The slower it is, the stronger its colour.`
          : t`How often each key was missed. The more often, the stronger its colour.`}{" "}
        {plural(rounds, {
          one: `From the latest # round on ${name}.`,
          other: `From the latest # rounds on ${name}.`,
        })}{" "}
        {t`Choose a key to see its history: the arrow keys move between them.`}
      </p>
      <HeatMap
        layout={layout}
        keys={keys}
        measure={measure}
        chosen={chosen}
        onChoose={(code) => actor.send({ type: "toggleKey", code })}
      />
      {chosen !== undefined && (
        <KeyHistory overTime={overTime} layout={layout} code={chosen} />
      )}
      <h3>{t`Hands and fingers`}</h3>
      <Fingers layout={layout} strokes={strokes} />
      <h3>{t`Weakest pairs`}</h3>
      <WeakPairs
        strokes={strokes}
        onPractise={(pair) => actor.send({ type: "practise", pair })}
      />
    </Card>
  );
}

export function KeysCard({ actor }: KeysCardProps): ReactElement {
  const latest = useSelector(actor, ({ context }) => context.latest);
  if (latest && !(latest instanceof Refusal))
    return <Keys actor={actor} {...latest} />;
  return (
    <Card>
      <h2>{t`Keys`}</h2>
      <Aside>
        {latest ? explain(latest.reason) : t`Going through your rounds…`}
      </Aside>
    </Card>
  );
}
