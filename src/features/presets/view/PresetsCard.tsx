import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { useState, type ReactElement } from "react";
import { nameKey, troubleWith } from "../../../core/records/named";
import { isAmong, type Tag } from "../../../core/tags/tags";
import { LONGEST_QUERY, type Preset } from "../../../core/tests/preset";
import { seriesOf } from "../../../i18n/format";
import { settings } from "../../../platform/storage/settings";
import { offerUndo } from "../../../platform/undo";
import { NameForm } from "../../../play/tags/NameForm";
import { Action } from "../../../ui/Action";
import { Check } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { Aside, Card } from "../../../ui/Page";
import { Rows } from "../../../ui/Rows";
import type { Listed } from "../model/presets";
import {
  deletePreset,
  openPreset,
  renamePreset,
  savePreset,
} from "../storage/presets";
import { NamedRow } from "./NamedRow";
import { isATest, testInWords } from "./testInWords";

interface PresetsCardProps {
  /** That of the test which can be saved. */
  readonly query: string;
  readonly presets: readonly Listed[];
  readonly tags: readonly Tag[];
}

function presetInWords(preset: Preset, tags: readonly Tag[]): string {
  const test = testInWords(preset.query);
  if (preset.tags === undefined) return test;
  const own = tags.filter((tag) => isAmong(tag, preset.tags ?? ""));
  const names = seriesOf(own.map(({ name }) => name));
  return `${test} · ${own.length > 0 ? t`Tags: ${names}` : t`No tags`}`;
}

function SaveForm({ query, presets, tags }: PresetsCardProps): ReactElement {
  const inForce = useAtom(settings).tags;
  const [holdsTags, setHoldsTags] = useState(false);
  const named = (name: string): Preset | undefined =>
    presets.find((one) => nameKey(one.name) === nameKey(name))?.preset;
  function save(name: string): void {
    const replaces = named(name);
    const content = { name, query, ...(holdsTags && { tags: inForce }) };
    const undo = savePreset(content, replaces);
    offerUndo(
      replaces ? t`“${name}” is replaced.` : t`“${name}” is saved.`,
      undo,
    );
  }
  if (!isATest(query))
    return (
      <Notice>{t`This test’s link cannot be read, so it cannot be saved.`}</Notice>
    );
  if (query.length > LONGEST_QUERY)
    return <Notice>{t`This test’s link is too long to save.`}</Notice>;
  return (
    <>
      <Aside>{t`This test: ${{ test: testInWords(query) }}`}</Aside>
      <NameForm
        label={t`Name for this test`}
        action={t`Save preset`}
        troubleWith={(name) =>
          named(name) ? undefined : troubleWith(name, presets, true)
        }
        onName={save}
      />
      {tags.length > 0 && (
        <Check
          label={t`Save the tags in force with it`}
          isOn={holdsTags}
          onChange={setHoldsTags}
        />
      )}
    </>
  );
}

export function PresetsCard(props: PresetsCardProps): ReactElement {
  const { presets, tags } = props;
  return (
    <Card>
      <h2>{t`Presets`}</h2>
      <SaveForm {...props} />
      {presets.length > 0 && (
        <Rows>
          {presets.map(({ preset, name }) => (
            <NamedRow
              key={preset.id}
              name={name}
              note={presetInWords(preset, tags)}
              others={presets.filter((other) => other.preset !== preset)}
              onRename={(typed) => renamePreset(preset, typed)}
              onDelete={() => deletePreset(preset)}
            >
              <Action
                label={t`Open ${name}`}
                onClick={() => openPreset(preset)}
              >{t`Open`}</Action>
            </NamedRow>
          ))}
        </Rows>
      )}
    </Card>
  );
}
