import { Keyboard } from "lucide-react";
import { useCallback, useEffect, type ReactElement } from "react";
import { ByPlaceSwitch } from "../../activities/typing/ByPlaceSwitch";
import { ownCourse } from "../../activities/typing/plans/ownCourse";
import { wantFontFor } from "../../browser/fonts";
import { loadStars } from "../../browser/storage/history";
import { lastPlace } from "../../browser/storage/lastPlace";
import { useLoaded } from "../../browser/useLoaded";
import { us } from "../../content/layouts/us";
import { nextLesson, type Course } from "../../engine/courses/course";
import { Refusal } from "../../engine/refusal";
import { SCHEME_TAGS } from "../../engine/schemes/titles";
import { Action } from "../../ui/Action";
import { Page } from "../../ui/Page";
import { CourseLinks } from "./CourseLinks";
import { NoSuchLesson } from "./NoSuchLesson";
import { OneHandSwitch } from "./OneHandSwitch";
import { StandingCard } from "./StandingCard";
import { Unit } from "./Unit";
import { useCourse } from "./useCourse";

function leadFor({ scheme, layout }: Course): string {
  if (scheme)
    return "Turn off any input method, and type the plain keys under the text. Speed counts keys, not words.";
  return layout.oneHand
    ? "One hand rests in the middle of the keyboard, and learns to reach every key."
    : "Take the lessons in order, or open any one you like.";
}

function Lessons({ course }: { readonly course: Course }): ReactElement | null {
  const { id, layout, lessons, scheme } = course;
  const stars = useLoaded(useCallback(() => loadStars(id), [id]));
  useEffect(() => scheme && wantFontFor(SCHEME_TAGS[scheme]), [scheme]);
  if (stars === undefined) return null;

  const units = [...new Set(lessons.map(({ unit }) => unit))];
  const next = nextLesson(course, stars, lastPlace());
  return (
    <Page
      title={course.title}
      tools={
        <Action kind="quiet" href="#/layouts">
          <Keyboard size={16} />
          Keyboard: {ownCourse().layout.name}
        </Action>
      }
      lead={leadFor(course)}
    >
      <CourseLinks current={course} />
      {layout.oneHand && <OneHandSwitch hand={layout.oneHand.side} />}
      {layout.id !== us.id && <ByPlaceSwitch />}
      <StandingCard course={course} stars={stars} next={next} />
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

export function CourseMap(): ReactElement | undefined {
  const course = useCourse();
  return course instanceof Refusal ? (
    <NoSuchLesson refusal={course} />
  ) : (
    course && <Lessons course={course} />
  );
}
