import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import {
  withResultsApart,
  withRowsJoined,
  type ClassChange,
} from "../model/classes";
import { exactKey } from "../../../core/names";
import type { Doubt, Pupil } from "../model/sheet";
import { Action } from "../../../ui/Action";
import { effortInBrief } from "../../assignments/view/brief";
import { formatCount } from "../../../i18n/format";
import { formatDay } from "../../../i18n/phrases";
import { Card } from "../../../ui/Page";
import { Row, Rows } from "../../../ui/Rows";
import { dotted } from "./entryInWords";
import { shownTitle } from "../../assignments/view/shownTitle";

/** With `news`, it can be undone. */
export type ChangeClass = (
  how: (change: ClassChange) => ClassChange,
  news?: string,
) => void;

interface DoubtsProps {
  readonly doubts: readonly Doubt[];
  readonly onChange: ChangeClass;
}

const ASKED_AT_ONCE = 5;

function evidenceOn({ entries }: Pupil): string {
  const [last, more] = [entries.at(-1), entries.length - 1];
  if (last === undefined) return "";
  const { mark, envelope } = last.result;
  return dotted([
    shownTitle(last.column.title),
    formatDay(last.day),
    effortInBrief(mark),
    envelope?.email ?? envelope?.name,
    more > 0 &&
      plural(more, { one: "and # more result", other: "and # more results" }),
  ]);
}

function ItIs({ name }: Pick<Pupil, "name">): ReactElement {
  return (
    <span>
      <Trans>
        It is <bdi>{name}</bdi>
      </Trans>
    </span>
  );
}

function Question({
  pupil,
  perhaps,
  onChange,
}: Doubt & Pick<DoubtsProps, "onChange">): ReactElement {
  const { row, name } = pupil;
  const [only, another] = perhaps;
  const isNamesake =
    only && !another && exactKey(only.row.name) === exactKey(row.name);
  return (
    <Row
      asks
      name={name}
      note={
        <>
          {isNamesake && (
            <>
              <Trans>
                There is other work under this name, typed elsewhere. Are they
                one pupil or two?
              </Trans>
              <br />
            </>
          )}
          {evidenceOn(pupil)}
        </>
      }
    >
      {perhaps.map((other) => (
        <Action
          key={other.key}
          onClick={() =>
            onChange(
              (change) => withRowsJoined(change, row, other.row),
              t`The results of ${name} now count for ${{ other: other.name }}.`,
            )
          }
        >
          {isNamesake ? t`One pupil` : <ItIs name={other.name} />}
        </Action>
      ))}
      <Action
        onClick={() =>
          onChange(
            (change) =>
              withResultsApart(
                change,
                row.results,
                row.name,
                perhaps.map((other) => other.row),
              ),
            t`${name} is now a pupil of their own.`,
          )
        }
      >
        {isNamesake ? t`Two pupils` : t`Someone else`}
      </Action>
    </Row>
  );
}

export function Doubts({ doubts, onChange }: DoubtsProps): ReactElement | null {
  if (doubts.length === 0) return null;
  return (
    <Card>
      <h2>
        {doubts.length > ASKED_AT_ONCE
          ? t`Who is this? (${{ count: formatCount(doubts.length) }} to settle)`
          : t`Who is this?`}
      </h2>
      <Rows>
        {doubts.slice(0, ASKED_AT_ONCE).map((doubt) => (
          <Question key={doubt.pupil.key} {...doubt} onChange={onChange} />
        ))}
      </Rows>
    </Card>
  );
}
