import { t } from "@lingui/core/macro";
import { useEffect, useMemo, type ReactElement } from "react";
import { PROSE_MINUTES, proseLanguageOf } from "../../../../core/tests/prose";
import { SECONDS } from "../../../../core/tests/test";
import { formatDuration } from "../../../../i18n/phrases";
import { ms, SECOND } from "../../../../core/time";
import { freshSeed } from "../../../../platform/chance";
import { Action } from "../../../../ui/Action";
import { Check, Fields, Select } from "../../../../ui/Field";
import { SmallPrint } from "../../../../ui/Page";
import { Await } from "../../../../ui/WhenReady";
import { proseStep } from "../../../assignments/model/makeSteps";
import type { StepOf } from "../../../assignments/model/steps";
import { loadProse } from "../../../jobs/content/prose";
import type { EditorProps } from "./stepEditors";
import { proseLanguageOptions } from "../../../jobs/view/proseLanguages";

type ProseEditorProps = EditorProps<StepOf<"prose">>;

function lengthInWords(seconds: number): string {
  return seconds % 60 === 0
    ? t`${{ minutes: seconds / 60 }} min`
    : formatDuration(ms(seconds * SECOND));
}

function ProseFields({
  step,
  onChange,
  prose,
}: ProseEditorProps & {
  /** All the text of the step's seed, once it has come. */
  readonly prose: string | undefined;
}): ReactElement {
  useEffect(() => {
    if (step.text === "" && prose) onChange(proseStep(step, prose));
  }, [step, prose, onChange]);
  // A step that was made from a link may have a length of its own.
  const lengths = new Set([
    ...PROSE_MINUTES.map((minutes) => minutes * 60),
    step.seconds,
  ]);
  return (
    <>
      <Fields>
        <Select
          label={t`Length`}
          value={String(step.seconds)}
          options={Array.from(lengths, (one) => [
            String(one),
            lengthInWords(one),
          ])}
          onChange={(chosen) =>
            onChange(proseStep({ ...step, seconds: Number(chosen) }, prose))
          }
        />
        <Select
          label={t`Language typed`}
          value={step.language ?? "en"}
          options={proseLanguageOptions()}
          onChange={(tag) =>
            onChange(proseStep({ ...step, language: proseLanguageOf(tag) }))
          }
        />
        <Action
          onClick={() => onChange(proseStep({ ...step, seed: freshSeed() }))}
        >
          {t`Another text`}
        </Action>
      </Fields>
      <Check
        label={t`Copy typing, to an empty page`}
        isOn={step.form === "copy"}
        onChange={(isOn) =>
          onChange({ ...step, form: isOn ? "copy" : "running" })
        }
      />
      <SmallPrint>
        {t`A wrong key always moves on, and a speed target goes by net WPM.`}
      </SmallPrint>
    </>
  );
}

export function ProseEditor(props: ProseEditorProps): ReactElement {
  const { seed, language } = props.step;
  const loading = useMemo(
    () =>
      loadProse(seed, SECONDS.most, language).then((text) => ({
        seed,
        language,
        text,
      })),
    [seed, language],
  );
  return (
    <Await promise={loading}>
      {(loaded) => (
        <ProseFields
          {...props}
          prose={
            loaded.seed === seed && loaded.language === language
              ? loaded.text
              : undefined
          }
        />
      )}
    </Await>
  );
}
