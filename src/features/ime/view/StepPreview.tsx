import { useEffect, type ReactElement } from "react";
import { wantFontFor } from "../../../platform/fonts";
import type { ImeStep } from "../model/formats";
import styles from "./Stage.module.css";

const WORDS_SHOWN = 30;

export function StepPreview({
  step: { order, text },
}: {
  readonly step: ImeStep;
}): ReactElement {
  const { language } = order;
  useEffect(() => wantFontFor(language), [language]);
  return (
    <p lang={language} dir="ltr" className={styles.sample}>
      {text.split(" ", WORDS_SHOWN).join(" ")}
    </p>
  );
}
