import { plural, t } from "@lingui/core/macro";
import { Lightbulb, Target } from "lucide-react";
import type { ReactElement } from "react";
import { CLUSTERS } from "../../content/clusters";
import { diagnose, type Records } from "../../model/records";
import { Action } from "../../../../ui/Action";
import { Card } from "../../../../ui/Page";
import { teaching } from "../../../../i18n/teaching";
import styles from "./Feedback.module.css";

interface DiagnosisProps {
  readonly records: Records;
  readonly onDrill: (cluster: string) => void;
}

export function Diagnosis({
  records,
  onDrill,
}: DiagnosisProps): ReactElement | null {
  const misconceptions = diagnose(CLUSTERS, records);
  if (misconceptions.length === 0) return null;
  return (
    <Card>
      <h2>{t`What to fix next`}</h2>
      <ul className={styles.diagnosis} aria-label={t`Misconceptions`}>
        {misconceptions.map(({ cluster, pattern, wrong }) => (
          <li key={cluster.id}>
            <h3>
              {teaching(cluster.title)}{" "}
              <span>{plural(wrong, { one: "# wrong", other: "# wrong" })}</span>
            </h3>
            <p>{teaching(pattern.diagnosis)}</p>
            <p className={styles.tip}>
              <Lightbulb size={18} role="img" aria-label={t`Tip:`} />
              {teaching(pattern.tip)}
            </p>
            <Action
              label={t`Drill it: ${{ topic: teaching(cluster.title) }}`}
              onClick={() => onDrill(cluster.id)}
            >
              <Target size={18} />
              {t`Drill it`}
            </Action>
          </li>
        ))}
      </ul>
    </Card>
  );
}
