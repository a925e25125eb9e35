import { STEPS_IN_ALL } from "../../../core/journey/lands";
import { landTitle } from "../../../i18n/lands";
import { stepTitle } from "../../../i18n/steps";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { allGames } from "../../../core/catalog";
import { gameTitle } from "../../../i18n/games";
import { LEVELS } from "../../../core/courses/levels";
import { journeyHref, lessonHref } from "../../../core/links/routes";
import { formatCount } from "../../../i18n/format";
import { pathOf } from "../../../platform/address";
import { titleOfTest } from "../../../play/figures/roundTitle";
import { Action } from "../../../ui/Action";
import { Aside, Card } from "../../../ui/Page";
import type { WayBack } from "../storage/overview";
import styles from "./Home.module.css";
import { courseTitle, lessonTitle } from "../../../i18n/lessons";
import { teaching } from "../../../i18n/teaching";

interface Signpost {
  readonly caption: string;
  readonly title: string;
  readonly href: string;
}

/** A place is stored in the words of its day. Its address says what the commonest are, and a game is known by its English name. */
function wordedAfresh({
  caption,
  title,
  href,
}: Extract<WayBack, { kind: "text" }>): Omit<Signpost, "href"> {
  const test = titleOfTest(href);
  if (test) return { caption: t`Typing test`, title: test };
  switch (pathOf(href)) {
    case "/coach":
      return { caption: t`The coach`, title: t`Your weak keys` };
    case "/coach/path":
      return { caption: t`The coach`, title };
    case "/assignment":
      return { caption: t`Your assignment`, title };
  }
  if (/^#\/test\?.*\b(material=prose|code=)/.test(href))
    return { caption: t`Typing test`, title };
  const game = allGames().find((one) => one.title === caption);
  if (game === undefined) return { caption: caption ?? t`Your text`, title };
  const name = gameTitle(game);
  return { caption: name, title: title === caption ? name : title };
}

export function signpostTo(way: WayBack): Signpost {
  switch (way.kind) {
    case "text":
      return { href: way.href, ...wordedAfresh(way) };
    case "level": {
      const { number, name } = way.level;
      return {
        caption: t`Level ${{ number: formatCount(number) }} of ${{ all: formatCount(LEVELS.length) }}`,
        title: teaching(name),
        href: `#/levels/${number}`,
      };
    }
    case "lesson": {
      const { course, lesson } = way;
      const number = formatCount(lesson.number);
      const all = formatCount(course.lessons.length);
      return {
        caption: way.isOwnCourse
          ? t`Lesson ${number} of ${all}`
          : t`${{ course: courseTitle(course) }} · Lesson ${number} of ${all}`,
        title: lessonTitle(lesson),
        href: lessonHref(course, lesson),
      };
    }
    case "step": {
      const { step } = way;
      return {
        caption: t`${{ land: landTitle(step.land) }} · Step ${{ number: formatCount(step.index + 1) }} of ${{ all: formatCount(STEPS_IN_ALL) }}`,
        title: stepTitle(step),
        href: journeyHref(step.id),
      };
    }
    case "course-done":
      return {
        caption: t`The course is done`,
        title: t`Type a text of your own`,
        href: "#/practise",
      };
  }
}

interface WayBackCardProps {
  readonly way: WayBack;
  /** Something else leads the page. */
  readonly isSecond?: boolean;
}

export function WayBackCard({ way, isSecond }: WayBackCardProps): ReactElement {
  const { caption, title, href } = signpostTo(way);
  return (
    <Card className={isSecond ? styles.second : styles.wayBack}>
      <div>
        <Aside>{caption}</Aside>
        <h2 dir="auto">{title}</h2>
      </div>
      <Action kind={isSecond ? "plain" : "primary"} href={href}>
        {href.startsWith("#/test") ? t`Take it again` : t`Carry on`}
      </Action>
    </Card>
  );
}
