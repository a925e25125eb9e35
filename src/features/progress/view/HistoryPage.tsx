import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { Award, DatabaseBackup, Printer } from "lucide-react";
import { useMemo, useRef, type ReactElement } from "react";
import { selected } from "../../../core/progress/selection";
import { TEN_KEY } from "../../../core/tests/materials";
import { CommittedProgress } from "../../../play/figures/CommittedProgress";
import { KeyedProgress } from "../../../play/figures/KeyedProgress";
import { Action, Actions } from "../../../ui/Action";
import { Notice } from "../../../ui/Notice";
import { Aside, Card, Page } from "../../../ui/Page";
import { DataCard } from "../../backup/view/DataCard";
import type { KeysActor } from "../machines/keys";
import type { ProgressActor, WholeHistory } from "../machines/progress";
import { changeIn } from "../model/change";
import { selectionIn } from "../model/filters";
import { isPastTest } from "../model/pastTest";
import { CourseCard } from "./CourseCard";
import { Filters, filtersInWords } from "./Filters";
import { KeysCard } from "./keys/KeysCard";
import { PracticeCard } from "./practice/PracticeCard";
import styles from "./Progress.module.css";
import { Report } from "./Report";
import { Bests } from "./rounds/Bests";
import { PastTests } from "./rounds/PastTests";
import { RoundList } from "./rounds/RoundList";
import { changeInWords } from "./sentence";
import { TotalsCard } from "./TotalsCard";
import { Trends } from "./trends/Trends";
import { roundsTagged } from "../../../core/tags/tags";

interface HistoryPageProps {
  readonly actor: ProgressActor;
  readonly keys: KeysActor;
  readonly history: WholeHistory;
}

function NothingYet(): ReactElement {
  return (
    <Card>
      <p>{t`Nothing here yet. Every round that you type will be listed here.`}</p>
      <Actions>
        <Action kind="primary" href="#/courses">{t`Take a lesson`}</Action>
        <Action href="#/resume">{t`I have a resume code`}</Action>
      </Actions>
    </Card>
  );
}

function LeftOut({ newer, damaged }: WholeHistory): ReactElement {
  return (
    <>
      {newer > 0 && (
        <Notice>
          {plural(newer, {
            one: "Left out: # round saved by a newer Keystride. Reload the page to update.",
            other:
              "Left out: # rounds saved by a newer Keystride. Reload the page to update.",
          })}
        </Notice>
      )}
      {damaged > 0 && (
        <Notice>
          {plural(damaged, {
            one: "Left out: # damaged round.",
            other: "Left out: # damaged rounds.",
          })}
        </Notice>
      )}
    </>
  );
}

export function HistoryPage({
  actor,
  keys,
  history,
}: HistoryPageProps): ReactElement {
  const { values: all, course, book } = history;
  const {
    day: today,
    filters,
    rounds,
  } = useSelector(actor, ({ context }) => context);
  const isReporting = useSelector(actor, (now) =>
    now.matches({ report: "open" }),
  );
  const data = useRef<HTMLDivElement>(null);
  const certificates = useRef<HTMLDivElement>(null);
  const tests = useMemo(() => rounds.filter(isPastTest), [rounds]);
  const selection = useMemo(
    () => selectionIn(filters, today),
    [filters, today],
  );
  // What changed is judged against earlier days than those on view.
  const change = useMemo(
    () =>
      changeIn(
        selected(roundsTagged(all, filters.tag, book), {
          ...selection,
          from: undefined,
        }),
      ),
    [all, selection, filters.tag, book],
  );
  const sentence = change && changeInWords(change, today);

  return (
    <Page
      title={t`Progress`}
      lead={sentence && <span className={styles.headline}>{sentence}</span>}
      tools={
        rounds.length > 0 && (
          <>
            <Action
              kind="quiet"
              onClick={() => actor.send({ type: "openReport" })}
            >
              <Printer size={16} />
              {t`Print a report`}
            </Action>
            {tests.length > 0 && (
              <Action
                kind="quiet"
                onClick={() => certificates.current?.focus()}
              >
                <Award size={16} />
                {t`Certificates`}
              </Action>
            )}
            <Action kind="quiet" onClick={() => data.current?.focus()}>
              <DatabaseBackup size={16} />
              {t`Your data`}
            </Action>
          </>
        )
      }
    >
      {course.passed > 0 && <CourseCard {...course} />}
      {all.length > 0 && (
        <Filters rounds={all} filters={filters} tags={book.tags} />
      )}
      <TotalsCard rounds={rounds} />
      <LeftOut {...history} />
      {all.length === 0 && <NothingYet />}
      {all.length > 0 && rounds.length === 0 && (
        <Aside>
          <Trans>
            No round matches these choices.{" "}
            <a href="#/progress">Show them all</a>
          </Trans>
        </Aside>
      )}
      {rounds.length > 0 && (
        <>
          {!rounds.every(({ source }) =>
            [TEN_KEY, "ime"].includes(source.kind),
          ) && (
            <Card>
              <Trends rounds={rounds} />
            </Card>
          )}
          <Bests rounds={rounds} book={book} />
          {tests.length > 0 && (
            <div ref={certificates} tabIndex={-1} className={styles.anchor}>
              <PastTests tests={tests} filters={filters} />
            </div>
          )}
          <KeyedProgress rounds={rounds} />
          <CommittedProgress rounds={rounds} />
          <PracticeCard {...{ all, rounds, selection, today }} />
          <KeysCard actor={keys} />
          <RoundList {...{ rounds, filters, book }} />
        </>
      )}
      <div ref={data} tabIndex={-1} className={styles.anchor}>
        <DataCard rounds={rounds} known={all.length} book={book} />
      </div>
      {isReporting && (
        <Report
          {...{ rounds, course, keys, sentence }}
          filters={filtersInWords(filters, book.tags)}
          onClose={() => actor.send({ type: "closeReport" })}
        />
      )}
    </Page>
  );
}
