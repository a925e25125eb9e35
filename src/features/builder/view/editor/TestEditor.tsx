import { t } from "@lingui/core/macro";
import { useEffect, useMemo, type ReactElement } from "react";
import { loadCommonWords } from "../../../../core/content/languages/commonWords";
import { SECONDS } from "../../../../core/tests/test";
import { typedLanguageOptions } from "../../../../i18n/typedLanguages";
import { Field, Fields, Select } from "../../../../ui/Field";
import { NumberField } from "../../../../ui/NumberField";
import { Await } from "../../../../ui/WhenReady";
import { testStep } from "../../../assignments/model/makeSteps";
import type { StepOf } from "../../../assignments/model/steps";
import { supplies } from "../../storage/supplies";
import type { EditorProps } from "./stepEditors";

type TestEditorProps = EditorProps<StepOf<"test">>;

function Deal({
  step,
  onChange,
  words,
}: TestEditorProps & { readonly words: readonly string[] }): null {
  useEffect(() => {
    if (step.text === "")
      onChange(testStep(step.seconds, supplies(), step.language, words));
  }, [step, words, onChange]);
  return null;
}

/** Gives a step in another language its text, once the words have come. */
function OwnWords({
  language,
  ...props
}: TestEditorProps & { readonly language: string }): ReactElement {
  const loading = useMemo(() => loadCommonWords(language), [language]);
  return (
    <Await promise={loading}>
      {({ words }) => <Deal {...props} words={words} />}
    </Await>
  );
}

export function TestEditor(props: TestEditorProps): ReactElement {
  const { step, onChange } = props;
  const { seconds, language } = step;
  const label = t`Seconds, on common words`;
  return (
    <>
      <Fields>
        <Field label={label}>
          <NumberField
            label={label}
            least={1}
            most={SECONDS.most}
            value={seconds}
            onChange={(chosen) =>
              onChange(testStep(chosen, supplies(), language))
            }
          />
        </Field>
        <Select
          label={t`Language typed`}
          value={language ?? "en"}
          options={typedLanguageOptions()}
          onChange={(tag) =>
            onChange(
              testStep(seconds, supplies(), tag === "en" ? undefined : tag),
            )
          }
        />
      </Fields>
      {language && <OwnWords key={language} {...props} language={language} />}
    </>
  );
}
