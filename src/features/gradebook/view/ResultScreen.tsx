import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { useMemo, type ReactElement } from "react";
import { Refusal } from "../../../core/refusal";
import { addTallies } from "../../../core/typing/figures";
import { formatCount } from "../../../i18n/format";
import { formatDay } from "../../../i18n/phrases";
import { explain } from "../../../i18n/refusals";
import { Flow } from "../../../platform/actors/Flow";
import { useHash } from "../../../platform/address";
import { Headline, Workings } from "../../../play/figures/Figures";
import { Action } from "../../../ui/Action";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Fields, Select } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { Aside, Card, Page } from "../../../ui/Page";
import { gamesAlone, proseAlone } from "../../assignments/model/effort";
import type { Mark } from "../../assignments/model/mark";
import { findResults } from "../../assignments/model/resultLink";
import {
  describeEffort,
  effortInBrief,
  verdictOnEffort,
} from "../../assignments/view/brief";
import { openAndMark, type Opened } from "../files/readResults";
import { resultMachine, type ResultActor } from "../machines/result";
import type { Entry } from "../model/sheet";
import { dotted, flagInWords, statusInWords } from "./entryInWords";
import { Replays } from "./Replays";
import { shownTitle } from "../../assignments/view/shownTitle";

function factsOf(mark: Mark): string {
  const { tries, pauses, done, brief, code, games, prose } = mark;
  return dotted([
    brief.tasks > 1 &&
      t`${{ done: formatCount(done) }} of ${plural({ steps: brief.tasks }, { one: "# steps", other: "# steps" })} done`,
    prose &&
      !proseAlone(mark) &&
      t`on prose, ${{ speeds: effortInBrief({ tally: prose, prose }) }}`,
    games &&
      !gamesAlone(mark) &&
      t`in games, ${{ figures: effortInBrief({ tally: addTallies([]), games }) }}`,
    plural(tries, { one: "# try", other: "# tries" }),
    plural(pauses, { one: "# pause", other: "# pauses" }),
    code && t`resume code ${code}`,
  ]);
}

function Verdict({
  entry: { status, targets, isEarlier },
  mark,
}: {
  readonly entry: Entry;
  readonly mark: Mark;
}): ReactElement {
  return (
    <p>
      <b>{statusInWords(status)}.</b>{" "}
      {status !== "unfinished" &&
        status !== "spoiled" &&
        verdictOnEffort(mark, targets)}{" "}
      {isEarlier && (
        <Trans>
          It is judged by the version that it was set, which you have since
          changed.
        </Trans>
      )}
    </p>
  );
}

export function ResultPage({
  review,
  result,
  mark,
}: Opened & { readonly review: ResultActor }): ReactElement | undefined {
  const preview = useSelector(review, ({ context }) => context.preview);
  if (preview === undefined) return undefined;
  const {
    book: { classes },
    group,
    entry,
    isFiled,
    isNew,
  } = preview;
  const figures = describeEffort(
    mark,
    "parts" in result ? result.parts[0]?.rule : undefined,
  );
  const day = formatDay(entry?.day ?? mark.day, "full");
  const keys = mark.keys.map(([key]) => key).join(" ");
  return (
    <Page
      title={mark.name}
      lead={
        <>
          <bdi>{shownTitle(mark.brief.title)}</bdi> ·{" "}
          {entry?.isLate ? t`${day}, after the due date` : day}
        </>
      }
    >
      <Card>
        <Headline figures={figures} leading={2} />
        {entry && <Verdict entry={entry} mark={mark} />}
        <Aside>{factsOf(mark)}</Aside>
        {entry?.flags.map((flag) => (
          <Notice key={flag.code} kind="news">
            <b>
              <Trans>Look closer.</Trans>
            </b>{" "}
            {flagInWords(flag)}
          </Notice>
        ))}
        <Fields>
          {!isFiled && classes.length > 1 && (
            <Select
              label={t`Class`}
              value={group.id}
              options={classes.map((one) => [one.id, one.name])}
              onChange={(id) => review.send({ type: "chooseClass", id })}
            />
          )}
          <Action kind="primary" onClick={() => review.send({ type: "add" })}>
            {isNew ? t`Add to the gradebook` : t`Back to the gradebook`}
          </Action>
        </Fields>
        <Workings figures={figures} leading={2} />
      </Card>
      {"parts" in result ? (
        <Replays parts={result.parts} games={result.games} />
      ) : (
        <Aside>
          <Trans>
            This is a short result, with no replay: its counts cannot be
            checked.
          </Trans>{" "}
          {keys && <Trans>Hardest keys: {keys}</Trans>}
        </Aside>
      )}
    </Page>
  );
}

export function ResultScreen(): ReactElement {
  const hash = useHash();
  const opened = useMemo(
    () => openAndMark(findResults(hash)[0]?.seal ?? ""),
    [hash],
  );
  if (opened instanceof Refusal) return <DeadEnd cause={explain(opened)} />;
  return (
    <Flow key={hash} logic={resultMachine} input={opened}>
      {(review) => <ResultPage {...opened} review={review} />}
    </Flow>
  );
}
