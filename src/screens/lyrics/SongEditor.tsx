import { Plus, Undo2 } from "lucide-react";
import { useEffect, useState, type ReactElement } from "react";
import type { ListedSong } from "../../activities/lyrics/library";
import { COMPANION_NAMES } from "../../activities/lyrics/plan";
import { wantFontFor } from "../../browser/fonts";
import { stepsBetween } from "../../engine/lyrics/edits";
import {
  COMPANION_KINDS,
  MOST_COMPANIONS,
  type Song,
} from "../../engine/lyrics/formats";
import { stepsOf } from "../../engine/lyrics/song";
import { LONGEST_TITLE } from "../../engine/typing/title";
import { Action, Actions } from "../../ui/Action";
import { Field, Fields, Select } from "../../ui/Field";
import { formatCount } from "../../ui/figures/format";
import { Notice } from "../../ui/Notice";
import { NumberField } from "../../ui/NumberField";
import { Aside, Card, Page } from "../../ui/Page";
import { songHref } from "./address";
import { languageName, LANGUAGES } from "./facts";
import styles from "./Songs.module.css";
import { StepRow } from "./StepRow";
import { useKeeping } from "./useKeeping";

const ROWS_AT_ONCE = 100;
const MOST_UNDONE = 100;
const HOW_TO =
  "Changes are kept as you go. Leave a cell empty to let the one above it cover several steps.";
const FOR_JAPANESE =
  "Check the sounds that were filled in: は and へ are often wa and e, and · marks one that is missing.";

export function SongEditor({ id, song: first }: ListedSong): ReactElement {
  const [versions, setVersions] = useState([first]);
  const song = versions.at(-1) ?? first;
  const change = (changed: Song): void =>
    setVersions([...versions.slice(-MOST_UNDONE), changed]);
  const steps = stepsOf(song);
  const [wanted, setWanted] = useState(0);
  const from = Math.max(0, Math.min(wanted, steps - 1));
  const lacking =
    song.companions.length < MOST_COMPANIONS
      ? COMPANION_KINDS.filter((kind) => !song.companions.includes(kind))
      : [];
  useKeeping(id, song);
  useEffect(() => wantFontFor(song.lang), [song.lang]);

  return (
    <Page
      title="Correct the song"
      lead={song.lang === "ja" ? `${HOW_TO} ${FOR_JAPANESE}` : HOW_TO}
    >
      <Fields>
        <Field label="Title">
          <input
            type="text"
            dir="auto"
            maxLength={LONGEST_TITLE}
            value={song.title}
            onChange={({ target }) => change({ ...song, title: target.value })}
          />
        </Field>
        <Select
          label="Language"
          value={song.lang}
          options={[
            ["", "Another"],
            ...LANGUAGES.map((tag) => [tag, languageName(tag)] as const),
          ]}
          onChange={(lang) => change({ ...song, lang })}
        />
        <Action kind="primary" href={songHref("play", id)}>
          Play
        </Action>
        <Action href={songHref("song", id)}>Done</Action>
        {versions.length > 1 && (
          <Action
            kind="quiet"
            onClick={() => setVersions(versions.slice(0, -1))}
          >
            <Undo2 size={16} />
            Undo
          </Action>
        )}
      </Fields>
      {!song.phrases.some((phrase) =>
        phrase.some(({ label }) => label.trim()),
      ) && (
        <Notice>
          A song needs at least one step, so this is not being kept. Undo to get
          it back.
        </Notice>
      )}
      <Card>
        <div className={styles.frame}>
          <table className={styles.table} aria-label="Steps">
            <thead>
              <tr>
                <th scope="col">New phrase</th>
                <th scope="col">Step</th>
                {song.companions.map((kind, line) => (
                  <th key={line} scope="col">
                    {COMPANION_NAMES[kind]}
                  </th>
                ))}
                <th scope="col">
                  <span className="visually-hidden">Changes</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {stepsBetween(song, from, from + ROWS_AT_ONCE).map(
                ({ step, place }, row) => (
                  <StepRow
                    key={row}
                    song={song}
                    step={step}
                    place={place}
                    number={from + row + 1}
                    onChange={change}
                  />
                ),
              )}
            </tbody>
          </table>
        </div>
        {steps > ROWS_AT_ONCE && (
          <Fields>
            <Field label="Show from step">
              <NumberField
                label="Show from step"
                value={from + 1}
                least={1}
                most={steps}
                onChange={(step) => setWanted(step - 1)}
              />
            </Field>
            {from > 0 && (
              <Action
                onClick={() => setWanted(Math.max(0, from - ROWS_AT_ONCE))}
              >
                Earlier steps
              </Action>
            )}
            {from + ROWS_AT_ONCE < steps && (
              <Action
                onClick={() => {
                  setWanted(from + ROWS_AT_ONCE);
                  scrollTo(0, 0);
                }}
              >
                Later steps
              </Action>
            )}
            <Aside>{formatCount(steps)} in all</Aside>
          </Fields>
        )}
        <Actions>
          {lacking.map((kind) => (
            <Action
              key={kind}
              kind="quiet"
              onClick={() =>
                change({ ...song, companions: [...song.companions, kind] })
              }
            >
              <Plus size={16} />
              Add a {kind}
            </Action>
          ))}
        </Actions>
      </Card>
    </Page>
  );
}
