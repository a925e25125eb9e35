import type { Completion } from "../history/formats";
import type { LastPlace } from "../history/lastPlace";
import { FORMAT_VERSION } from "../history/version";
import { nextLesson, type Course } from "./course";
import { markOfCourse, type Standing } from "./resumeCode";

export function standingIn(
  course: Course,
  stars: ReadonlyMap<string, number>,
  last: LastPlace | undefined,
): Standing {
  const earned = course.lessons.map(({ id }) => stars.get(id) ?? 0);
  const next = nextLesson(course, stars, last);
  return {
    stars: earned.slice(0, earned.findLastIndex(Boolean) + 1),
    place: next === undefined ? earned.length : next.number - 1,
    mark: (course.corpus ?? course.scheme) && markOfCourse(course.id),
  };
}

export function completionsOf(
  course: Course,
  standing: Standing,
  profile: string,
): Completion[] {
  return course.lessons.flatMap(({ id: lesson }, index) => {
    const stars = standing.stars[index] ?? 0;
    return stars > 0
      ? { version: FORMAT_VERSION, profile, course: course.id, lesson, stars }
      : [];
  });
}
