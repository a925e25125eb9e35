import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { useAtom } from "@xstate/store-react";
import { Undo2 } from "lucide-react";
import { useEffect, type ReactElement } from "react";
import type { ActorRefFrom } from "xstate";
import { kindOfField } from "../../../core/records/edited";
import { SECOND } from "../../../core/time";
import { LONGEST_TITLE } from "../../../core/typing/title";
import { formatNumber } from "../../../i18n/format";
import { listOf } from "../../../i18n/phrases";
import { Flow } from "../../../platform/actors/Flow";
import { wantFontFor } from "../../../platform/fonts";
import type { Editing } from "../../../platform/storage/editing";
import { Action } from "../../../ui/Action";
import { Collisions, type FieldInWords } from "../../../ui/Collisions";
import { Field, Fields, Select } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { songHref } from "../address";
import { songEditorMachine } from "../machines/editor";
import type { Song, Step } from "../model/formats";
import type { KeptSong } from "../storage/songs";
import { StepTable } from "./StepTable";
import { companionName, languageName, LANGUAGES } from "./words";

interface SongEditorViewProps {
  readonly actor: ActorRefFrom<typeof songEditorMachine>;
}

interface DraftProps extends SongEditorViewProps {
  readonly draft: Editing<Song>["draft"];
}

function stepInWords({ label, entries, at }: Step): string {
  const time =
    at !== undefined && t`${{ seconds: formatNumber(at / SECOND, 3) }} s`;
  return [label, ...entries, time].filter(Boolean).join(" · ");
}

function fieldInWords(field: string): FieldInWords | undefined {
  const fields: Readonly<Record<string, FieldInWords>> = {
    title: { name: t`Title`, show: String },
    lang: { name: t`Language`, show: languageName },
    companions: {
      name: t`Lines beside the steps`,
      show: (kinds: Song["companions"]) => listOf(kinds.map(companionName)),
    },
    phrase: {
      name: t`A phrase`,
      show: (steps: Step[]) => steps.map(stepInWords).join(" / "),
    },
  };
  return fields[kindOfField(field)];
}

function Draft({ actor, draft }: DraftProps): ReactElement {
  const id = useSelector(actor, ({ context }) => context.kept.id);
  const { thing: song, collisions, canUndo } = useAtom(draft);
  const change = (changed: Song): void =>
    actor.send({ type: "change", song: changed });
  const hasSteps = song.phrases.some((phrase) =>
    phrase.some(({ label }) => label.trim()),
  );
  useEffect(() => wantFontFor(song.lang), [song.lang]);

  return (
    <Page
      title={t`Correct the song`}
      lead={
        <>
          <Trans>
            Changes are kept as you go. Leave a cell empty to let the one above
            it cover several steps.
          </Trans>{" "}
          {song.lang === "ja" && (
            <Trans>
              Check the sounds that were filled in: は and へ are often wa and
              e, and · marks one that is missing.
            </Trans>
          )}
        </>
      }
    >
      <Fields>
        <Field label={t`Title`}>
          <input
            type="text"
            dir="auto"
            maxLength={LONGEST_TITLE}
            value={song.title}
            onChange={({ target }) => change({ ...song, title: target.value })}
          />
        </Field>
        <Select
          label={t`Language`}
          value={song.lang}
          options={[
            ["", t`Another`],
            ...LANGUAGES.map((tag) => [tag, languageName(tag)] as const),
          ]}
          onChange={(lang) => change({ ...song, lang })}
        />
        <Action kind="primary" href={songHref("play", id)}>
          <Trans>Play</Trans>
        </Action>
        <Action href={songHref("song", id)}>
          <Trans context="button: finish editing">Done</Trans>
        </Action>
        {canUndo && (
          <Action kind="quiet" onClick={() => actor.send({ type: "undo" })}>
            <Undo2 size={16} />
            <Trans>Undo</Trans>
          </Action>
        )}
      </Fields>
      {!hasSteps && (
        <Notice>
          <Trans>
            A song needs at least one step, so this is not being kept. Undo to
            get it back.
          </Trans>
        </Notice>
      )}
      <Collisions
        collisions={collisions}
        inWords={fieldInWords}
        onSettle={(choices) => actor.send({ type: "settle", choices })}
      />
      <StepTable song={song} onChange={change} />
    </Page>
  );
}

export function SongEditorView({
  actor,
}: SongEditorViewProps): ReactElement | undefined {
  const draft = useSelector(actor, ({ context }) => context.editing?.draft);
  return draft && <Draft actor={actor} draft={draft} />;
}

export function SongEditor(kept: KeptSong): ReactElement {
  return (
    <Flow logic={songEditorMachine} input={kept}>
      {(actor) => <SongEditorView actor={actor} />}
    </Flow>
  );
}
