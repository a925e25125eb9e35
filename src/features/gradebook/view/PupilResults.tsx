import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Trash2 } from "lucide-react";
import { useState, type ReactElement } from "react";
import type { KeptResult } from "../model/keptResult";

import {
  withResultsApart,
  withResultsInClass,
  withResultsMoved,
} from "../model/classes";
import type { SchoolClass } from "../model/schoolClass";
import type { Entry, Pupil } from "../model/sheet";
import { resultHref } from "../../assignments/model/resultLink";
import { Action } from "../../../ui/Action";
import { Fields, Select } from "../../../ui/Field";
import { effortInBrief } from "../../assignments/view/brief";
import { formatDay } from "../../../i18n/phrases";
import { Row, Rows } from "../../../ui/Rows";
import type { ChangeClass } from "./Doubts";
import { dotted, entryInWords, flagInWords } from "./entryInWords";
import styles from "./Gradebook.module.css";
import { shownTitle } from "../../assignments/view/shownTitle";

export interface PupilProps {
  readonly pupil: Pupil;
  /** By name. */
  readonly others: readonly Pupil[];
  readonly otherClasses: readonly SchoolClass[];
  readonly onChange: ChangeClass;
  readonly onRemove: (result: KeptResult, news: string) => void;
}

const APART = "apart";

function Mover({
  entry: { result, column },
  pupil,
  others,
  otherClasses,
  onChange,
}: PupilProps & { readonly entry: Entry }): ReactElement {
  const [to, setTo] = useState("");

  function move(): void {
    const other = others.find(({ key }) => `pupil:${key}` === to);
    const group = otherClasses.find(({ id }) => `class:${id}` === to);
    const [title, destination] = [
      shownTitle(column.title),
      other?.name ?? group?.name,
    ];
    onChange(
      (change) =>
        other
          ? withResultsMoved(change, [result], other.row)
          : group
            ? withResultsInClass(change, [result], group.id)
            : withResultsApart(change, [result], result.mark.name, [pupil.row]),
      destination === undefined
        ? t`${title} is moved to a new pupil.`
        : t`${title} is moved to ${destination}.`,
    );
  }

  return (
    <div className={styles.mover}>
      <Fields>
        <Select
          label={t`Move this result to`}
          value={to}
          options={[
            ["", t`Choose`],
            [APART, t`A new pupil, called ${{ name: result.mark.name }}`],
            ...others.map(({ key, name }) => [`pupil:${key}`, name] as const),
            ...otherClasses.map(
              ({ id, name }) => [`class:${id}`, t`The class ${name}`] as const,
            ),
          ]}
          onChange={setTo}
        />
        {to && (
          <Action onClick={move}>
            <Trans>Move it</Trans>
          </Action>
        )}
      </Fields>
    </div>
  );
}

export function PupilResults(props: PupilProps): ReactElement {
  const { entries, row } = props.pupil;
  const [moving, setMoving] = useState<string>();
  return (
    <Rows>
      {entries.toReversed().map((entry) => {
        const [{ result }, title] = [entry, shownTitle(entry.column.title)];
        const { id, seal, mark, envelope } = result;
        return (
          <Row
            key={id}
            name={<a href={resultHref(seal)}>{title}</a>}
            note={dotted([
              formatDay(entry.day),
              effortInBrief(mark),
              entryInWords(entry),
              mark.name !== row.name && t`typed as “${{ name: mark.name }}”`,
              envelope?.email,
              entry.sentOn && t`sent on ${{ day: formatDay(entry.sentOn) }}`,
              ...entry.flags.map(flagInWords),
            ])}
          >
            <Action
              kind="quiet"
              label={t`Move ${title}`}
              onClick={() => setMoving(moving === id ? undefined : id)}
            >
              <u>
                <Trans>Move</Trans>
              </u>
            </Action>
            <Action
              kind="quiet"
              label={t`Remove ${title}`}
              onClick={() =>
                props.onRemove(result, t`The result for ${title} is removed.`)
              }
            >
              <Trash2 size={18} />
            </Action>
            {moving === id && <Mover {...props} entry={entry} />}
          </Row>
        );
      })}
    </Rows>
  );
}
