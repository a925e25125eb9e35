import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { loadStars } from "../../../platform/storage/history";
import { useStored } from "../../../platform/storage/useStored";
import { Tiles } from "../../../play/course/Tiles";
import { KeyedProgress } from "../../../play/figures/KeyedProgress";
import { Action, Actions } from "../../../ui/Action";
import { Aside, Card, Page } from "../../../ui/Page";
import { hrefOf } from "../address";
import { CARDS, TEST_MINUTES } from "../model/formats";
import { COURSE, LESSON_IDS } from "../model/lessons";
import { lessonWords } from "./lessonWords";
import styles from "./TenKeyScreen.module.css";
import { usePastRounds } from "./usePastRounds";
import { minutesInWords } from "./words";
import { rememberTest } from "../../../platform/storage/chosenTest";

const loadOwnStars = (): ReturnType<typeof loadStars> => loadStars(COURSE);

export function TenKeyScreen(): ReactElement | null {
  const [stars] = useStored(loadOwnStars, ["completions"]);
  const rounds = usePastRounds();
  if (stars === undefined) return null;
  const number = LESSON_IDS.findLastIndex((lesson) => stars.has(lesson)) + 2;
  const next = LESSON_IDS[number - 1];
  return (
    <Page
      title={t`Ten-key`}
      lead={t`Learn the number pad by touch, and measure it as employers do, in keystrokes an hour.`}
      tools={
        next && (
          <Action
            kind="primary"
            href={hrefOf({ drill: "lesson", lesson: next })}
          >
            {t`Start lesson ${number}`}
          </Action>
        )
      }
    >
      <div className={styles.drills}>
        <Card>
          <h2>{t`Timed tests`}</h2>
          <Aside>{t`Amounts and account numbers, with a certificate.`}</Aside>
          <Actions>
            {TEST_MINUTES.map((minutes) => (
              <Action
                key={minutes}
                href={hrefOf({ drill: "test", seconds: minutes * 60 })}
                onClick={() =>
                  rememberTest(hrefOf({ drill: "test", seconds: minutes * 60 }))
                }
              >
                {minutesInWords(minutes)}
              </Action>
            ))}
          </Actions>
        </Card>
        <Card>
          <h2>{t`Address forms`}</h2>
          <Aside>{t`Tab between fields.`}</Aside>
          <Actions>
            <Action
              href={hrefOf({ drill: "form", cards: CARDS.usual })}
            >{t`Fill in forms`}</Action>
          </Actions>
        </Card>
      </div>
      <h2>{t`Lessons`}</h2>
      <Tiles
        tiles={LESSON_IDS.map((lesson, index) => ({
          number: index + 1,
          title: lessonWords(lesson).title,
          href: hrefOf({ drill: "lesson", lesson }),
          stars: stars.get(lesson) ?? 0,
          isHere: lesson === next,
        }))}
      />
      {rounds && <KeyedProgress rounds={rounds} />}
    </Page>
  );
}
