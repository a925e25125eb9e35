import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { Trash2 } from "lucide-react";
import { useMemo, type ReactElement } from "react";
import { TUTORS } from "../../../../core/history/imported";
import type { PastRound } from "../../../../core/history/past";
import { setupOf } from "../../../../core/history/save";
import { Flow } from "../../../../platform/actors/Flow";
import { queryOf, useHash } from "../../../../platform/address";
import {
  describeFigures,
  type Figure,
} from "../../../../play/figures/describe";
import { Headline, Workings } from "../../../../play/figures/Figures";
import { describeGame } from "../../../../play/figures/game";
import { describeProse } from "../../../../play/figures/prose";
import { proseTestAt } from "../../../../core/links/proseLink";
import { GameJournal } from "../../../../play/game/GameJournal";
import { gamePages } from "../../../../play/game/pages";
import { JournalReview } from "../../../../play/typing/review/JournalReview";
import { Action, Actions } from "../../../../ui/Action";
import { Confirm } from "../../../../ui/Confirm";
import { DeadEnd } from "../../../../ui/DeadEnd";
import { Notice } from "../../../../ui/Notice";
import { Aside, Card, Page } from "../../../../ui/Page";
import {
  pastRoundMachine,
  type PastRoundActor,
} from "../../machines/pastRound";
import { isPastTest } from "../../model/pastTest";
import { importedFigures } from "./importedFigures";
import { failureOf, notesOn } from "./notes";
import { PastCertificate } from "./PastCertificate";
import { RoundTags } from "../../../../play/tags/RoundTags";
import { roundTitle } from "../../../../play/figures/roundTitle";

interface PastRoundPageProps {
  readonly actor: PastRoundActor;
  /** What the way back says, if it leads to a game's own list. */
  readonly backLabel?: string;
}

function figuresFor(round: PastRound): Figure[] {
  if (round.activity === "imported") return importedFigures(round);
  if (isPastTest(round) && proseTestAt(round.source.href))
    return describeProse(round.tally);
  return round.activity === "game"
    ? describeGame(round.tally, round.active)
    : describeFigures(round.tally, round.rules.rule);
}

export function PastRoundPage({
  actor,
  backLabel,
}: PastRoundPageProps): ReactElement | null {
  const snapshot = useSelector(actor, (now) => now);
  const { round, journal, back } = snapshot.context;
  const keys = useMemo(
    () =>
      journal?.activity === "typing" && {
        setup: setupOf(journal),
        log: journal.log,
      },
    [journal],
  );
  const wayBack = (
    <Action kind="primary" href={back}>
      {backLabel ?? t`Back to Progress`}
    </Action>
  );
  if (snapshot.matches("missing")) {
    return (
      <DeadEnd
        title={t`No such round`}
        cause={t`This round has been deleted, or was typed by someone else or in another browser.`}
      >
        {wayBack}
      </DeadEnd>
    );
  }
  if (round === undefined) return null;

  const figures = figuresFor(round);
  const failure = failureOf(round);
  return (
    <Page
      title={roundTitle(round)}
      lead={notesOn(round)}
      tools={
        isPastTest(round) && <PastCertificate round={round} journal={journal} />
      }
    >
      {failure && <Notice>{failure}</Notice>}
      <Card>
        <Headline figures={figures} leading={2} />
        <Workings figures={figures} leading={2} />
        <RoundTags id={round.id} />
      </Card>
      {keys && <JournalReview {...keys} />}
      {journal?.activity === "game" && (
        <GameJournal
          content={journal.content}
          log={journal.log}
          day={round.day}
        />
      )}
      {round.activity === "imported" && (
        <Aside>
          {t`These are ${{ tutor: TUTORS[round.source.kind] }}’s own figures. Its file does not hold the text, so there is no replay.`}
        </Aside>
      )}
      {round.activity === "typing" && !keys && (
        <Notice>{t`The keys of this round are damaged, so it cannot be replayed.`}</Notice>
      )}
      <Actions>
        {wayBack}
        <Action onClick={() => actor.send({ type: "askToDelete" })}>
          <Trash2 size={18} />
          {t`Delete this round`}
        </Action>
      </Actions>
      {snapshot.matches("confirming") && (
        <Confirm
          question={t`Delete this round?`}
          yes={t`Delete`}
          onYes={() => actor.send({ type: "delete", round })}
          onClose={() => actor.send({ type: "cancel" })}
        >
          <p>{t`It will leave your totals, graphs and records. Any stars that it earned stay.`}</p>
        </Confirm>
      )}
    </Page>
  );
}

export function RoundScreen(): ReactElement {
  const query = queryOf(useHash());
  const id = query.get("id") ?? "";
  query.delete("id");
  const log = gamePages().find(({ name }) => name === query.get("from"))?.log;
  const back = log?.href ?? `#/progress?${query.toString()}`;
  return (
    <Flow key={id + back} logic={pastRoundMachine} input={{ id, back }}>
      {(actor) => <PastRoundPage actor={actor} backLabel={log?.wayBack()} />}
    </Flow>
  );
}
