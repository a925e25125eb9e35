import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import { englishCourse as course } from "../../../../core/content/english/course";
import {
  drillStep,
  lessonsStep,
  MOST_DRILL_KEYS,
  wordsIn,
  wordsStep,
} from "../../../assignments/model/makeSteps";
import {
  MOST_TIMES,
  type Step,
  type StepOf,
} from "../../../assignments/model/steps";
import { Field, Fields } from "../../../../ui/Field";
import { TextField } from "../../../../ui/Form";
import { NumberField } from "../../../../ui/NumberField";
import { supplies } from "../../storage/supplies";
import { LessonRange } from "./LessonRange";

export interface EditorProps<Edited extends Step> {
  readonly step: Edited;
  readonly onChange: (step: Edited) => void;
}

interface AmountProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

function Amount(props: AmountProps): ReactElement {
  return (
    <Fields>
      <Field label={props.label}>
        <NumberField least={1} {...props} />
      </Field>
    </Fields>
  );
}

export function WordsEditor({
  step,
  onChange,
}: EditorProps<StepOf<"words">>): ReactElement {
  const [list, setList] = useState(() => wordsIn(step.text).join(", "));
  return (
    <>
      <Field label={t`Words, parted by commas, spaces or lines`}>
        <textarea
          dir="auto"
          rows={3}
          value={list}
          onChange={({ target }) => {
            setList(target.value);
            onChange(wordsStep(target.value, step.times));
          }}
        />
      </Field>
      <Amount
        label={t`Times each word comes`}
        value={step.times}
        most={MOST_TIMES}
        onChange={(times) => onChange(wordsStep(list, times))}
      />
    </>
  );
}

export function DrillEditor({
  step,
  onChange,
}: EditorProps<StepOf<"drill">>): ReactElement {
  const [keys, setKeys] = useState(() => Array.from(step.keys).join(" "));
  return (
    <TextField
      label={t`Keys to drill, up to ${{ most: MOST_DRILL_KEYS }}`}
      autoCapitalize="none"
      placeholder={t`b p q`}
      maxLength={60}
      value={keys}
      onChange={(typed) => {
        setKeys(typed);
        onChange(drillStep(typed, supplies()));
      }}
    />
  );
}

export function LessonsEditor({
  step,
  onChange,
}: EditorProps<StepOf<"lessons">>): ReactElement {
  return (
    <Fields>
      <LessonRange
        course={course}
        chosen={step.lessons}
        onChange={(first, last) =>
          onChange(lessonsStep(first, last, supplies()))
        }
      />
    </Fields>
  );
}
