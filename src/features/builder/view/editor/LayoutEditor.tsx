import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import type { ReactElement } from "react";
import { explain } from "../../../../i18n/refusals";
import { Flow } from "../../../../platform/actors/Flow";
import { useLayoutOptions } from "../../../../play/useLayoutOptions";
import { lessonsStep } from "../../../assignments/model/makeSteps";
import type { StepOf } from "../../../assignments/model/steps";
import { Check, Fields, Select } from "../../../../ui/Field";
import { Notice } from "../../../../ui/Notice";
import {
  stepCourseMachine,
  type StepCourseActor,
} from "../../machines/stepCourse";
import { supplies } from "../../storage/supplies";
import { LessonRange, LessonsOrText } from "./LessonRange";
import type { EditorProps } from "./stepEditors";
import { TextEditor } from "./TextEditor";
import { useEmitted } from "../../../../platform/actors/useEmitted";
import { partsOfId } from "../../../../core/layouts/inLanguage";
import { idInLanguage } from "../../../../core/layouts/layout";
import { typedLanguageOptions } from "../../../../i18n/typedLanguages";

type LayoutEditorProps = EditorProps<StepOf<"layout">>;

export function LayoutFields({
  actor,
  step,
  onChange,
}: LayoutEditorProps & { readonly actor: StepCourseActor }): ReactElement {
  const { layout, title, text } = step;
  const [named, language] = partsOfId(layout);
  const { fetched, refusal } = useSelector(actor, ({ context }) => context);
  const layouts = useLayoutOptions(named);
  const hasLessons = step.lessons.length > 0;
  useEmitted<typeof stepCourseMachine>(actor, ({ id, course, lessons }) =>
    onChange({
      ...step,
      layout: id,
      lessons: lessons
        ? lessonsStep(...lessons, { ...supplies(), course }).lessons
        : [],
    }),
  );
  const setLessons = (id: string, ...lessons: [number, number]): void =>
    actor.send({ type: "choose", choice: { id, lessons } });
  const choose = (id: string): void =>
    hasLessons
      ? setLessons(id, 1, step.lessons.length)
      : onChange({ ...step, layout: id });

  return (
    <>
      <Fields>
        <Select
          label={t`Layout`}
          value={named}
          options={layouts}
          onChange={(id) => choose(idInLanguage(id, language))}
        />
        <Select
          label={t`Language typed`}
          value={language}
          options={[["", t`Same as the layout`], ...typedLanguageOptions()]}
          onChange={(tag) => choose(idInLanguage(named, tag))}
        />
        <LessonsOrText
          hasLessons={hasLessons}
          onChange={(wanted) =>
            wanted
              ? setLessons(layout, 1, 1)
              : onChange({ ...step, lessons: [] })
          }
        />
        {hasLessons && fetched && (
          <LessonRange
            course={fetched.course}
            chosen={step.lessons}
            onChange={(first, last) => setLessons(layout, first, last)}
          />
        )}
      </Fields>
      {!hasLessons && (
        <TextEditor
          step={{ kind: "text", title, text }}
          onChange={(own) =>
            onChange({ ...step, title: own.title, text: own.text })
          }
        />
      )}
      <Check
        label={t`Pupils’ computers are set to another layout: go by where the keys are`}
        isOn={step.byPlace}
        onChange={(byPlace) => onChange({ ...step, byPlace })}
      />
      {refusal && <Notice>{explain(refusal)}</Notice>}
    </>
  );
}

export function LayoutEditor(props: LayoutEditorProps): ReactElement {
  return (
    <Flow logic={stepCourseMachine} input={{ id: props.step.layout }}>
      {(actor) => <LayoutFields actor={actor} {...props} />}
    </Flow>
  );
}
