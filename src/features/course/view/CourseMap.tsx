import { settings } from "../../../platform/storage/settings";
import { ownJourney } from "../../../play/journey/ownJourney";
import { t } from "@lingui/core/macro";
import { Keyboard, Timer } from "lucide-react";
import {
  lazy,
  useCallback,
  useEffect,
  useMemo,
  type ReactElement,
} from "react";
import { ByPlaceSwitch } from "../../../play/typing/ByPlaceSwitch";
import { ownCourse } from "../../../play/typing/plans/ownCourse";
import { wantFontFor } from "../../../platform/fonts";
import { loadStars } from "../../../platform/storage/history";
import { lastPlace } from "../../../platform/storage/lastPlace";
import { useAtom } from "@xstate/store-react";
import { pathOf, useHash } from "../../../platform/address";
import { useStored } from "../../../platform/storage/useStored";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { Await, IfPossible } from "../../../ui/WhenReady";
import { courseTitle } from "../../../i18n/lessons";
import { us } from "../../../core/content/layouts/us";
import { nextLesson, type Course } from "../../../core/courses/course";
import { Refusal } from "../../../core/refusal";
import { SCHEME_TAGS } from "../../../core/schemes/tags";
import { IME_OF_SCHEME, usualImeHref } from "../../../core/tests/inputMethods";
import { Action } from "../../../ui/Action";
import { Page } from "../../../ui/Page";
import { CourseLinks } from "./CourseLinks";
import { NoSuchLesson } from "./NoSuchLesson";
import { OneHandSwitch } from "./OneHandSwitch";
import { ProgressCard } from "./ProgressCard";
import { Unit } from "./Unit";
import { courseNamed, courseNameIn } from "../storage/courseNamed";
import { layoutName } from "../../../i18n/layoutName";

const Invitation = lazy(async () => ({
  default: (await import("../../journey/view/Invitation")).Invitation,
}));

function leadFor({ scheme, layout }: Course): string {
  if (scheme)
    return t`Turn off any input method, and type the plain keys under the text. Speed counts keys, not words.`;
  return layout.oneHand
    ? t`One hand rests in the middle of the keyboard, and learns to reach every key.`
    : t`Take the lessons in order, or open any one you like.`;
}

function Lessons({ course }: { readonly course: Course }): ReactElement | null {
  const { id, layout, lessons, scheme } = course;
  const [stars] = useStored(
    useCallback(() => loadStars(id), [id]),
    ["completions"],
  );
  const isChildLikely = !["14-17", "adult"].includes(useAtom(settings).age);
  useEffect(() => scheme && wantFontFor(SCHEME_TAGS[scheme]), [scheme]);
  if (stars === undefined) return null;

  const units = [...new Set(lessons.map(({ unit }) => unit))];
  const next = nextLesson(course, stars, lastPlace());
  const tested = scheme && IME_OF_SCHEME[scheme];
  return (
    <Page
      title={courseTitle(course)}
      tools={
        <>
          {tested && (
            <Action kind="quiet" href={usualImeHref(tested)}>
              <Timer size={16} />
              {t`Test with your input method`}
            </Action>
          )}
          <Action kind="quiet" href="#/layouts">
            <Keyboard size={16} />
            {t`Keyboard: ${{ layout: layoutName(ownCourse().layout.name) }}`}
          </Action>
        </>
      }
      lead={leadFor(course)}
    >
      <CourseLinks current={course} />
      {isChildLikely && !scheme && !layout.oneHand && ownJourney() && (
        <IfPossible>
          <Invitation />
        </IfPossible>
      )}
      {layout.oneHand && <OneHandSwitch hand={layout.oneHand.side} />}
      {layout.id !== us.id && <ByPlaceSwitch />}
      <ProgressCard course={course} stars={stars} next={next} />
      {units.map((unit) => (
        <Unit
          key={unit.title}
          course={course}
          unit={unit}
          stars={stars}
          next={next}
        />
      ))}
    </Page>
  );
}

export function CourseMap(): ReactElement {
  const name = courseNameIn(pathOf(useHash()));
  const keyboard = useAtom(ownKeyboard);
  const promise = useMemo(() => courseNamed(name, keyboard), [name, keyboard]);
  return (
    <Await promise={promise}>
      {(course) =>
        course instanceof Refusal ? (
          <NoSuchLesson refusal={course} />
        ) : (
          <Lessons key={course.id} course={course} />
        )
      }
    </Await>
  );
}
