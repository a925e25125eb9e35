import { plural, t } from "@lingui/core/macro";
import { Check } from "lucide-react";
import { useCallback, type ReactElement } from "react";
import { formatCount } from "../../../../i18n/format";
import { formatDay } from "../../../../i18n/phrases";
import { useToday } from "../../../../platform/actors/today";
import { loadWorkUnder } from "../../../../platform/storage/history";
import { useStored } from "../../../../platform/storage/useStored";
import { targetsInWords } from "../../../../play/figures/targets";
import { Action } from "../../../../ui/Action";
import { Aside, Card } from "../../../../ui/Page";
import { Row, Rows } from "../../../../ui/Rows";
import type { Assignment } from "../../../assignments/model/assignment";
import { FIRST_GO } from "../../../../core/history/guests";
import { goKey, goOf } from "../../../assignments/model/goes";
import { titleOf } from "../../../assignments/view/titles";
import { dotted } from "../../../gradebook/view/entryInWords";
import { workHref } from "../../address";
import type { Timetable } from "../../model/answers";

interface Progress {
  readonly assignment: Assignment;
  readonly done: number;
  readonly steps: number;
  readonly isBegun: boolean;
}

const WATCHED = ["rounds"] as const;

async function progressOn(assignment: Assignment): Promise<Progress> {
  const key = goKey(assignment, FIRST_GO);
  const rounds = (await loadWorkUnder(key)).filter(
    (round) => round.assignment?.key === key,
  );
  const { work } = goOf(assignment, FIRST_GO, rounds);
  const done = work.filter(({ isDone }) => isDone).length;
  return { assignment, done, steps: work.length, isBegun: rounds.length > 0 };
}

/** What is still to do comes first, and of that whatever is due soonest. */
function urgencyOf({ done, steps, assignment }: Progress): string {
  return `${Number(done === steps)} ${assignment.due ?? "never"}`;
}

function WorkRow({ assignment, done, steps, isBegun }: Progress): ReactElement {
  const [today, title, { due }] = [useToday(), titleOf(assignment), assignment];
  const isDone = done === steps;
  const day = due && formatDay(due);
  const note = dotted([
    isDone && t`Done`,
    !isDone &&
      day &&
      (due < today
        ? t`Was due ${day}`
        : due === today
          ? t`Due today`
          : t`Due ${day}`),
    !isDone &&
      isBegun &&
      t`${{ done: formatCount(done) }} of ${plural(steps, { one: "# steps", other: "# steps" })} done`,
  ]);
  return (
    <Row name={title} note={note}>
      {isDone && <Check size={20} />}
      <Action
        kind={isDone ? "quiet" : "plain"}
        href={workHref(assignment.id)}
        label={t`Open ${title}`}
      >
        {isDone ? t`Open` : isBegun ? t`Go on` : t`Start`}
      </Action>
    </Row>
  );
}

export function SetWorkCard({
  timetable,
}: {
  readonly timetable: Timetable;
}): ReactElement | undefined {
  const { className, work, settings } = timetable;
  const [all] = useStored(
    useCallback(() => Promise.all(work.map(progressOn)), [work]),
    WATCHED,
  );
  const aim = targetsInWords(settings.targets);
  if (all === undefined || (all.length === 0 && !aim)) return undefined;
  return (
    <Card>
      <h2>{t`From ${className}`}</h2>
      {aim && <Aside>{t`Aim for ${aim}`}</Aside>}
      {all.length > 0 && (
        <Rows>
          {all
            .toSorted((a, b) => urgencyOf(a).localeCompare(urgencyOf(b)))
            .map((one) => (
              <WorkRow key={one.assignment.id} {...one} />
            ))}
        </Rows>
      )}
    </Card>
  );
}
