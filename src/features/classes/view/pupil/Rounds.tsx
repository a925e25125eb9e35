import { t } from "@lingui/core/macro";
import { useMemo, useState, type ReactElement } from "react";
import type { Journal } from "../../../../core/history/formats";
import { setupOf } from "../../../../core/history/save";
import { formatDuration, formatMoment } from "../../../../i18n/phrases";
import { describeFigures } from "../../../../play/figures/describe";
import { Headline } from "../../../../play/figures/Figures";
import { GameJournal } from "../../../../play/game/GameJournal";
import { JournalReview } from "../../../../play/typing/review/JournalReview";
import { Action, Actions } from "../../../../ui/Action";
import { Aside, Card } from "../../../../ui/Page";
import { Row, Rows } from "../../../../ui/Rows";
import { tallyInBrief } from "../../../assignments/view/brief";
import { dotted } from "../../../gradebook/view/entryInWords";
import { classHref } from "../../address";
import { ROUNDS_LISTED } from "../../model/limits";
import { ask } from "../../network/ask";
import { Desk } from "../Desk";
import type { PupilProps } from "./PupilPage";

export function RoundList({ page, pupil }: PupilProps): ReactElement {
  const [before, setBefore] = useState<number>();
  return (
    <Card>
      <h2>{t`Rounds`}</h2>
      <Desk
        key={before ?? -pupil.rounds}
        load={() => ask("rounds", { pupil: pupil.id, before })}
      >
        {(rounds) => (
          <>
            {rounds.length === 0 && <Aside>{t`None yet.`}</Aside>}
            <Rows>
              {rounds.map(
                ({ id, title, startedAt, active, tally, hasReplay }) => (
                  <Row
                    key={id}
                    name={title || t`Their own text or song`}
                    note={dotted([
                      formatMoment(startedAt),
                      formatDuration(active),
                      tally && tallyInBrief(tally),
                    ])}
                  >
                    {hasReplay && (
                      <Action
                        kind="quiet"
                        href={classHref(page.id, {
                          pupil: pupil.id,
                          round: id,
                        })}
                      >{t`Replay`}</Action>
                    )}
                  </Row>
                ),
              )}
            </Rows>
            <Actions>
              {before !== undefined && (
                <Action
                  onClick={() => setBefore(undefined)}
                >{t`The latest`}</Action>
              )}
              {rounds.length === ROUNDS_LISTED && (
                <Action
                  onClick={() => setBefore(rounds.at(-1)?.startedAt)}
                >{t`Earlier`}</Action>
              )}
            </Actions>
          </>
        )}
      </Desk>
    </Card>
  );
}

function Typed({ journal }: { readonly journal: Journal }): ReactElement {
  const setup = useMemo(() => setupOf(journal), [journal]);
  return <JournalReview setup={setup} log={journal.log} />;
}

export function RoundReplay({
  page,
  pupil,
  id,
}: PupilProps & { readonly id: string }): ReactElement {
  return (
    <Desk load={() => ask("replay", { pupil: pupil.id, round: id })}>
      {({ round, journal }) => (
        <>
          <Card>
            <h2 dir="auto">{round.title}</h2>
            <Aside>{formatMoment(round.startedAt)}</Aside>
            {round.tally && (
              <Headline figures={describeFigures(round.tally)} leading={2} />
            )}
            <Actions>
              <Action
                kind="primary"
                href={classHref(page.id, { pupil: pupil.id })}
              >
                {t`Back to ${{ name: pupil.name }}`}
              </Action>
            </Actions>
          </Card>
          {journal.activity === "typing" && <Typed journal={journal} />}
          {journal.activity === "game" && (
            <GameJournal content={journal.content} log={journal.log} />
          )}
        </>
      )}
    </Desk>
  );
}
