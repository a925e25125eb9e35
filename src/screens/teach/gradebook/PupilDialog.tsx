import { Trash2 } from "lucide-react";
import { useState, type ReactElement } from "react";
import { LineGraph } from "../../../activities/typing/review/graphs";
import { gamesAlone } from "../../../engine/assignments/effort";
import { withAlias, withPupil } from "../../../engine/gradebook/classes";
import type { Pupil } from "../../../engine/gradebook/sheet";
import { resultHref } from "../../../engine/links/resultLink";
import type { Targets } from "../../../engine/links/typeLink";
import { accuracy, wpm } from "../../../engine/typing/figures";
import { Action, Actions } from "../../../ui/Action";
import { closeDialog, Dialog } from "../../../ui/Dialog";
import { Fields, Select } from "../../../ui/Field";
import { effortInBrief } from "../../../ui/figures/brief";
import { formatCount, formatPercent } from "../../../ui/figures/format";
import { formatDay } from "../../../ui/figures/phrases";
import { Aside } from "../../../ui/Page";
import { Row, Rows } from "../../../ui/Rows";
import { TargetFields } from "../../../ui/TargetFields";
import shared from "../Teach.module.css";
import type { ChangeClass } from "./Doubts";
import { entryInWords } from "./EntryCell";
import styles from "./Gradebook.module.css";
import { byName } from "./order";

interface PupilDialogProps {
  readonly pupil: Pupil;
  readonly others: readonly Pupil[];
  readonly onChange: ChangeClass;
  readonly onRemove: (result: string) => void;
  readonly onClose: () => void;
}

function OverTime({ best }: Pupil): ReactElement | null {
  const marks = [...best.values()]
    .map(({ result }) => result.mark)
    .filter((mark) => !gamesAlone(mark))
    .sort((a, b) => a.at - b.at);
  if (marks.length < 2) return null;
  const axis = {
    along: "Day",
    points: marks.map(({ day }, x) => ({ x, name: formatDay(day) })),
  };
  return (
    <div className={styles.pair}>
      <div className={styles.graph}>
        <LineGraph
          {...axis}
          label="Their speed over time"
          scale="speed"
          format={formatCount}
          series={[
            {
              name: "Words a minute",
              look: "line",
              values: marks.map(({ tally }) => wpm(tally)),
            },
          ]}
        />
      </div>
      <div className={styles.graph}>
        <LineGraph
          {...axis}
          label="Their accuracy over time"
          scale="share"
          format={(share) => formatPercent(share)}
          series={[
            {
              name: "Accuracy",
              look: "line",
              values: marks.map(({ tally }) => accuracy(tally) ?? undefined),
            },
          ]}
        />
      </div>
    </div>
  );
}

export function PupilDialog({
  pupil,
  others,
  onChange,
  onRemove,
  onClose,
}: PupilDialogProps): ReactElement {
  const { name, entries, targets = {}, aliases } = pupil;
  const [unwanted, setUnwanted] = useState<string>();
  const [same, setSame] = useState("");
  function setTargets(own: Targets): void {
    const isSet = (own.wpm ?? own.accuracy) !== undefined;
    onChange((group) =>
      withPupil(group, name, (before) => ({
        ...before,
        targets: isSet ? own : undefined,
      })),
    );
  }
  return (
    <Dialog label={name} onClose={onClose}>
      <div className={shared.heading}>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <Action onClick={closeDialog}>Close</Action>
      </div>
      <OverTime {...pupil} />
      {entries.length === 0 && <Aside>Nothing handed in yet.</Aside>}
      <Rows>
        {entries.toReversed().map((entry) => {
          const { id, seal, mark } = entry.result;
          return (
            <Row
              key={id}
              name={<a href={resultHref(seal)}>{entry.column.brief.title}</a>}
              note={[
                formatDay(mark.day),
                effortInBrief(mark),
                entryInWords(entry),
                ...entry.flags,
              ].join(" · ")}
            >
              {id === unwanted ? (
                <Action kind="danger" onClick={() => onRemove(id)}>
                  Remove it
                </Action>
              ) : (
                <Action
                  kind="quiet"
                  label={`Remove ${entry.column.brief.title}`}
                  onClick={() => setUnwanted(id)}
                >
                  <Trash2 size={18} />
                </Action>
              )}
            </Row>
          );
        })}
      </Rows>
      <h3>Their own targets, in place of every assignment’s</h3>
      <Fields>
        <TargetFields targets={targets} onChange={setTargets} />
      </Fields>
      {entries.length > 0 && others.length > 0 && (
        <Fields>
          <Select
            label="The same pupil as"
            value={same}
            options={[
              ["", "Nobody else"],
              ...byName(others).map(
                (other) => [other.name, other.name] as const,
              ),
            ]}
            onChange={setSame}
          />
          {same && (
            <Action
              onClick={() => onChange((group) => withAlias(group, same, name))}
            >
              Join their results
            </Action>
          )}
        </Fields>
      )}
      {aliases.length > 0 && (
        <Actions>
          <Action
            kind="quiet"
            onClick={() =>
              onChange((group) =>
                withPupil(group, name, (before) => ({
                  ...before,
                  aliases: [],
                })),
              )
            }
          >
            <u>
              Stop counting results named{" "}
              {aliases.map((alias) => `“${alias}”`).join(", ")}
            </u>
          </Action>
        </Actions>
      )}
    </Dialog>
  );
}
