import { t } from "@lingui/core/macro";
import { explain } from "../../../../i18n/refusals";
import { useState, type ReactElement } from "react";
import { readingsIn, withReading } from "../../../../core/schemes/corrections";
import type { Run } from "../../../../core/schemes/readings";
import type { Dictionary } from "../../../../core/schemes/scheme";
import { SCHEME_TAGS } from "../../../../core/schemes/tags";
import { Refusal } from "../../../../core/refusal";
import type { SchemeName } from "../../../../core/typing/script";
import { Notice } from "../../../../ui/Notice";
import shared from "../Teach.module.css";
import styles from "./Readings.module.css";

interface ReadingsProps {
  readonly text: string;
  readonly scheme: SchemeName;
  readonly dictionary: Dictionary | undefined;
  readonly onChange: (text: string) => void;
}

const MOST_LISTED = 60;

export function Readings({
  text,
  scheme,
  dictionary,
  onChange,
}: ReadingsProps): ReactElement | null {
  const [refusal, setRefusal] = useState<Refusal>();
  const runs: Run<string>[] = [];
  for (const run of readingsIn(text, scheme, dictionary))
    if (runs.push(run) === MOST_LISTED) break;
  if (runs.length === 0) return null;

  function correct(run: Run<string>, typed: string): void {
    const corrected =
      typed === (run.reading ?? "")
        ? text
        : withReading(text, run, typed, scheme);
    setRefusal(corrected instanceof Refusal ? corrected : undefined);
    if (typeof corrected === "string" && corrected !== text)
      onChange(corrected);
  }

  return (
    <div role="group" aria-label={t`Readings`} className={shared.stack}>
      <p className={shared.small}>
        {scheme === "pinyin"
          ? t`Correct any reading.`
          : t`Give each reading, in kana or romaji.`}{" "}
        {runs.length === MOST_LISTED
          ? t`It goes into the text in brackets, where you can also write it yourself, as you must after the first ${{ most: MOST_LISTED }}.`
          : t`It goes into the text in brackets, where you can also write it yourself.`}
      </p>
      <div className={styles.readings}>
        {runs.map((run, index) => (
          <label key={`${index} ${run.characters} ${run.reading}`}>
            <span lang={SCHEME_TAGS[scheme]}>{run.characters}</span>
            <input
              type="text"
              dir="ltr"
              aria-label={t`Reading of ${{ characters: run.characters }}`}
              autoCapitalize="none"
              spellCheck={false}
              size={Math.max(8, run.reading?.length ?? 0)}
              defaultValue={run.reading}
              onBlur={({ target }) => correct(run, target.value)}
              onKeyDown={({ key, currentTarget, nativeEvent }) =>
                key === "Enter" &&
                !nativeEvent.isComposing &&
                correct(run, currentTarget.value)
              }
            />
          </label>
        ))}
      </div>
      {refusal && <Notice>{explain(refusal)}</Notice>}
    </div>
  );
}
