import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import type { Aim } from "../../../core/history/settings";
import { proseHref } from "../../../core/links/proseLink";
import { USUAL_PROSE_TEST } from "../../../core/tests/prose";
import { aimNames } from "../../../i18n/aims";
import { formatCount } from "../../../i18n/format";
import { proseTitle } from "../../../play/typing/plans/proseInWords";
import { Action } from "../../../ui/Action";
import { Meter } from "../../../ui/Meter";
import { Aside, Card } from "../../../ui/Page";
import { MINUTES_A_DAY, todayFor, type Today } from "../model/today";
import type { Overview } from "../storage/overview";
import styles from "./Home.module.css";
import { signpostTo, WayBackCard } from "./WayBackCard";
import { inOwnLanguage } from "../../../play/typing/ownKeyboard";

interface Lead {
  readonly outline: string;
  readonly href: string;
}

function leadFor(aim: Aim, { test, isDone }: Today, overview: Overview): Lead {
  switch (aim) {
    case "learn": {
      const { caption, title, href } = signpostTo(overview.nextInCourse);
      return { outline: t`${caption}: ${title}`, href };
    }
    case "speed":
      return {
        outline: t`A warm-up, then the keys that slow you, then a one-minute test.`,
        href: isDone ? "#/coach/path" : "#/coach/today",
      };
    case "job": {
      const next = { ...USUAL_PROSE_TEST, ...test };
      return {
        outline: t`Three tests as employers give them. Next: a ${{ test: proseTitle(next) }}.`,
        href: inOwnLanguage(proseHref(next)),
      };
    }
    case "ten-key":
      return {
        outline: t`Your next lessons on the number pad, then a timed test.`,
        href: "#/ten-key",
      };
    case "code":
      return {
        outline: t`Snippets in your language, with their brackets and operators.`,
        href: "#/code",
      };
  }
}

interface TodayCardProps {
  readonly aim: Aim;
  readonly overview: Overview;
}

/** Today's ten minutes, and under them the way back, if that leads elsewhere. */
export function TodayCard({ aim, overview }: TodayCardProps): ReactElement {
  const { wayBack, roundsToday, minutesToday } = overview;
  const today = todayFor(aim, roundsToday, minutesToday);
  const { minutes, isDone } = today;
  const { outline, href } = leadFor(aim, today, overview);
  const begin = minutes > 0 ? t`Carry on` : t`Start`;
  return (
    <>
      <Card className={styles.today}>
        <div>
          <Aside>
            {t`${{ aim: aimNames()[aim] }} · ${{ done: formatCount(minutes) }} of ${{ all: formatCount(MINUTES_A_DAY) }} min`}
          </Aside>
          <h2>
            {isDone ? t`Today’s ten minutes are done` : t`Today’s ten minutes`}
          </h2>
          <p>
            {isDone
              ? t`Come back tomorrow: a little each day beats a lot at once.`
              : outline}
          </p>
        </div>
        <Action kind="primary" href={href}>
          {isDone ? t`Practise a little more` : begin}
        </Action>
        <div className={styles.meter}>
          <Meter
            label={t`Today’s practice`}
            percent={(100 * minutes) / MINUTES_A_DAY}
          />
        </div>
      </Card>
      {signpostTo(wayBack).href !== href && (
        <WayBackCard way={wayBack} isSecond />
      )}
    </>
  );
}
