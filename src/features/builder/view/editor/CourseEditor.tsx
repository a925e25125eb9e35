import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { AGE_BANDS } from "../../../../core/journey/ages";
import { LAND_IDS, STEPS_IN_A_LAND } from "../../../../core/journey/lands";
import { ageNames } from "../../../../i18n/ages";
import { landTitle } from "../../../../i18n/lands";
import { typedLanguageOptions } from "../../../../i18n/typedLanguages";
import { Field, Fields, Select } from "../../../../ui/Field";
import { NumberField } from "../../../../ui/NumberField";
import { Segments } from "../../../../ui/Segments";
import { MOST_MINUTES, type StepOf } from "../../../assignments/model/steps";
import { landAtStep } from "../../model/year";
import type { EditorProps } from "./stepEditors";

export const FROM_THE_START = { age: "7-10", from: 1 } as const;

export function placeInWords(from: number): string {
  const land = landTitle(landAtStep(from));
  const step = ((from - 1) % STEPS_IN_A_LAND) + 1;
  return step === 1 ? land : t`${land}, step ${step}`;
}

/** A week of the year's plan may start in the middle of a land. */
function startsWith(from: number): number[] {
  const firsts = LAND_IDS.map((_, at) => at * STEPS_IN_A_LAND + 1);
  return [...new Set([...firsts, from])].sort((a, b) => a - b);
}

/** A step in English names no language, like those of earlier releases. */
export function withLanguage(
  step: StepOf<"course">,
  language = "en",
): StepOf<"course"> {
  const changed: StepOf<"course"> = { ...step, language };
  if (language === "en") delete changed.language;
  return changed;
}

export function CourseEditor({
  step,
  onChange,
}: EditorProps<StepOf<"course">>): ReactElement {
  const { journey, ...short } = step;
  return (
    <>
      <Segments
        label={t`Which course`}
        value={journey ? "journey" : "short"}
        options={{ journey: t`The Journey`, short: t`The short course` }}
        onChange={(course) =>
          onChange(
            course === "short" ? short : { ...short, journey: FROM_THE_START },
          )
        }
      />
      <Fields>
        <Field label={t`Minutes of typing, each from their own place`}>
          <NumberField
            label={t`Minutes of typing, each from their own place`}
            least={1}
            most={MOST_MINUTES}
            value={step.minutes}
            onChange={(minutes) => onChange({ ...step, minutes })}
          />
        </Field>
        <Select
          label={t`Newcomers type in`}
          value={step.language ?? "en"}
          options={typedLanguageOptions()}
          onChange={(language) => onChange(withLanguage(step, language))}
        />
      </Fields>
      {journey && (
        <>
          {" "}
          <Fields>
            <Select
              label={t`Ages`}
              value={journey.age}
              options={AGE_BANDS.map((age) => [age, ageNames()[age]])}
              onChange={(age) =>
                onChange({ ...step, journey: { ...journey, age } })
              }
            />
          </Fields>
          <Fields>
            <Select
              label={t`Newcomers start in`}
              value={String(journey.from)}
              options={startsWith(journey.from).map((from) => [
                String(from),
                placeInWords(from),
              ])}
              onChange={(from) =>
                onChange({
                  ...step,
                  journey: { ...journey, from: Number(from) },
                })
              }
            />
          </Fields>
        </>
      )}
    </>
  );
}
