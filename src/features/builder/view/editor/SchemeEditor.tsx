import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import type { ReactElement } from "react";
import { Flow } from "../../../../platform/actors/Flow";
import {
  schemeLessons,
  schemeText,
} from "../../../assignments/model/schemeSteps";
import type { StepOf } from "../../../assignments/model/steps";
import { unspelledInWords } from "../../../../i18n/refusals";
import type { SchemeName } from "../../../../core/typing/script";
import { Check, Fields, Select } from "../../../../ui/Field";
import { Notice } from "../../../../ui/Notice";
import {
  stepCourseMachine,
  type StepCourseActor,
} from "../../machines/stepCourse";
import { LessonRange, LessonsOrText } from "./LessonRange";
import { Readings } from "./Readings";
import type { EditorProps } from "./stepEditors";
import { TextEditor } from "./TextEditor";
import { useEmitted } from "../../../../platform/actors/useEmitted";
import { schemeOptions } from "../../../../i18n/schemes";
import { supplies } from "../../storage/supplies";

type Step = StepOf<"scheme">;

function SchemeFields({
  actor,
  step,
  onChange,
}: EditorProps<Step> & { readonly actor: StepCourseActor }): ReactElement {
  const { scheme, title, text, sheets } = step;
  const { course, dictionary } =
    useSelector(actor, ({ context }) => context.fetched) ?? {};
  const hasLessons = sheets[0]?.id !== undefined;
  const script = sheets[0]?.passage.script;
  const write = (change: Partial<Step>): void =>
    onChange(schemeText({ ...step, ...change }, dictionary));

  useEmitted<typeof stepCourseMachine>(actor, (chosen) => {
    const moved = { ...step, scheme: chosen.id as SchemeName };
    onChange(
      chosen.lessons
        ? schemeLessons(moved, chosen.course, chosen.lessons, supplies())
        : schemeText(moved, chosen.dictionary),
    );
  });

  function switchTo(id: SchemeName): void {
    const lessons = hasLessons ? ([1, sheets.length] as const) : undefined;
    actor.send({ type: "choose", choice: { id, lessons } });
  }

  return (
    <>
      <Fields>
        <Select
          label={t`Language and scheme`}
          value={scheme}
          options={schemeOptions()}
          onChange={switchTo}
        />
        {course && (
          <LessonsOrText
            hasLessons={hasLessons}
            onChange={(wanted) =>
              wanted
                ? onChange(schemeLessons(step, course, [1, 1], supplies()))
                : write({})
            }
          />
        )}
        {course && hasLessons && (
          <LessonRange
            course={course}
            chosen={sheets}
            onChange={(...range) =>
              onChange(schemeLessons(step, course, range, supplies()))
            }
          />
        )}
      </Fields>
      {course && !hasLessons && (
        <>
          <TextEditor
            step={{ kind: "text", title, text }}
            onChange={(own) => write({ title: own.title, text: own.text })}
          />
          {script?.unspelled && (
            <Notice kind="news">{unspelledInWords(script)}</Notice>
          )}
          <Readings
            {...{ text, scheme, dictionary }}
            onChange={(read) => write({ text: read })}
          />
        </>
      )}
      <Check
        label={t`Only the keys shown are right, and no other spelling`}
        isOn={step.isExact}
        onChange={(isExact) => onChange({ ...step, isExact })}
      />
    </>
  );
}

export function SchemeEditor(props: EditorProps<Step>): ReactElement {
  return (
    <Flow logic={stepCourseMachine} input={{ id: props.step.scheme }}>
      {(actor) => <SchemeFields actor={actor} {...props} />}
    </Flow>
  );
}
