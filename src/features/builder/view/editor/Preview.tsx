import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useMemo, useState, type ReactElement } from "react";
import { Text } from "../../../../play/typing/text/Text";
import type { GameStep } from "../../../../core/games/game";
import { pageOfStep } from "../../../../play/game/pages";
import { Await, WhenReady } from "../../../../ui/WhenReady";
import {
  tasksOf,
  type Assignment,
} from "../../../assignments/model/assignment";
import { stepCaption, titleOfTask } from "../../../assignments/view/titles";
import { nextCharacter, typing } from "../../../../core/typing/typing";
import { layoutName } from "../../../../i18n/layoutName";
import { Action } from "../../../../ui/Action";
import { AssignmentBar } from "../../../assignments/view/AssignmentBar";
import { Keyboard } from "../../../../play/keyboard/Keyboard";
import { quotedKey } from "../../../../play/keyboard/names";
import { Notice } from "../../../../ui/Notice";
import { Aside, Card } from "../../../../ui/Page";
import shared from "../Teach.module.css";
import { CoursePreview } from "./CoursePreview";
import styles from "./Preview.module.css";
import { layoutOf, untypeableIn } from "./taskLayouts";

function GamePreview({ step }: { readonly step: GameStep }): ReactElement {
  const page = pageOfStep(step);
  return (
    <WhenReady key={step.kind}>
      <page.Preview step={step} />
    </WhenReady>
  );
}

const MOST_NAMED = 12;

function Untypeable({
  layout,
  characters,
}: {
  readonly layout: string;
  readonly characters: readonly string[];
}): ReactElement {
  const named = characters.slice(0, MOST_NAMED).map(quotedKey).join(" ");
  const more = characters.length - MOST_NAMED;
  return (
    <Notice kind="news">
      {more > 0 ? (
        <Trans>
          The {layout} keyboard has no key for <bdi>{named}</bdi> and {more}{" "}
          more.
        </Trans>
      ) : (
        <Trans>
          The {layout} keyboard has no key for <bdi>{named}</bdi>.
        </Trans>
      )}{" "}
      <Trans>
        Pupils need their own way to type that, or will be offered a skip.
      </Trans>
    </Notice>
  );
}

export function Preview({
  assignment,
}: {
  readonly assignment: Assignment;
}): ReactElement {
  const [wanted, setWanted] = useState(0);
  const tasks = tasksOf(assignment);
  const index = Math.min(wanted, tasks.length - 1);
  const task = tasks[index];
  const state = useMemo(() => task && typing.start(task), [task]);
  const layout = useMemo(() => layoutOf(task), [task]);
  const lacking = useMemo(() => untypeableIn(tasks), [tasks]);
  const next = state && nextCharacter(state);
  const isCopied = task?.kind === "typing" && task.prose === "copy";
  const turn = (by: number): void =>
    setWanted((index + by + tasks.length) % tasks.length);

  return (
    <Card>
      <div className={shared.heading}>
        <h2>
          <Trans>What pupils see</Trans>
        </h2>
        {tasks.length > 1 && (
          <>
            <Action
              kind="quiet"
              label={t`Preview the step before`}
              onClick={() => turn(-1)}
            >
              <ChevronLeft size={20} />
            </Action>
            <Action
              kind="quiet"
              label={t`Preview the next step`}
              onClick={() => turn(1)}
            >
              <ChevronRight size={20} />
            </Action>
          </>
        )}
      </div>
      <Await promise={lacking}>
        {(found) =>
          Array.from(found, ([name, characters]) => (
            <Untypeable
              key={name}
              layout={layoutName(name)}
              characters={characters}
            />
          ))
        }
      </Await>
      <div className={styles.screen} role="group" aria-label={t`Preview`}>
        <AssignmentBar assignment={assignment} showsNote={index === 0} />
        {task && state && (
          <>
            <div>
              <p className={shared.small}>{stepCaption(index, tasks.length)}</p>
              <b>
                <bdi>{titleOfTask(task, assignment)}</bdi>
              </b>
            </div>
            <div className={styles.paper}>
              {task.kind === "game" ? (
                <GamePreview step={task.step} />
              ) : task.kind === "course" ? (
                <CoursePreview step={task} />
              ) : task.passage.text === "" ? (
                <Aside>{t`The text will be here.`}</Aside>
              ) : (
                <Text state={state} miss={undefined} marker={undefined} />
              )}
            </div>
            {isCopied && (
              <Aside>{t`Pupils see this unmarked, beside an empty page.`}</Aside>
            )}
            {assignment.keyboard !== "hidden" &&
              !isCopied &&
              task.kind !== "game" && (
                <Await promise={layout}>
                  {(found) => (
                    <Keyboard
                      layout={found}
                      next={found.bare?.get(next ?? "") ?? next}
                    />
                  )}
                </Await>
              )}
          </>
        )}
      </div>
    </Card>
  );
}
