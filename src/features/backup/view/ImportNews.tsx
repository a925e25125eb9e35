import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import type { ReactElement } from "react";
import { Action, Actions } from "../../../ui/Action";
import { Meter } from "../../../ui/Meter";
import { Notice } from "../../../ui/Notice";
import type { ImportActor } from "../machines/import";
import { openQuestion } from "../machines/importJob";
import { Imported } from "./Imported";
import { explainImport } from "./refusals";
import { UnreadList } from "./UnreadList";
import { WhereTo } from "./WhereTo";

export function ImportNews({
  importer,
}: {
  readonly importer: ImportActor;
}): ReactElement | undefined {
  const now = useSelector(importer, (snapshot) => snapshot);
  const { job, share, profile } = now.context;
  if (now.matches("undoing"))
    return (
      <Notice kind="news">
        <Trans>Undoing the import…</Trans>
      </Notice>
    );
  if (now.matches({ resting: "undone" }))
    return (
      <Notice kind="news">
        <Trans>
          The import is undone. All that you have done since is still here.
        </Trans>
      </Notice>
    );
  if (now.matches({ resting: "notUndone" }))
    return (
      <Notice key="not-undone">
        <Trans>
          The import could not be undone: this browser’s storage is full or
          switched off. Make some room, and try again.
        </Trans>
      </Notice>
    );
  if (job === undefined || now.matches({ resting: "confirmingUndo" }))
    return undefined;

  const {
    file: { name },
    outcome,
    household,
  } = job;
  if (now.matches("working")) {
    const isSaving = now.hasTag("saving");
    return (
      <Notice kind="news">
        <p>
          {isSaving ? (
            <Trans>
              Saving <bdi>{name}</bdi>…
            </Trans>
          ) : (
            <Trans>
              Reading <bdi>{name}</bdi>…
            </Trans>
          )}
        </p>
        <Meter
          role="progressbar"
          label={
            isSaving
              ? t`Saving`
              : t({ message: "Reading", context: "a file is being read" })
          }
          percent={Math.floor(share * 100)}
        />
      </Notice>
    );
  }
  switch (outcome?.stage) {
    case "asking": {
      const question = openQuestion(job);
      return (
        question &&
        household && <WhereTo {...{ importer, question, household }} />
      );
    }
    case "refused":
      return (
        <Notice key="refused">
          <Trans>
            Nothing was added from <bdi>{name}</bdi>.
          </Trans>{" "}
          {explainImport(outcome.reason)}
        </Notice>
      );
    case "damaged": {
      const { unreadCount } = outcome;
      return (
        <Notice key="damaged">
          <p>
            <Trans>
              Nothing was added: <bdi>{name}</bdi> has{" "}
              <Plural
                value={unreadCount}
                one="# damaged record"
                other="# damaged records"
              />
              .
            </Trans>
          </p>
          <UnreadList {...outcome} />
          <Actions>
            <Action onClick={() => importer.send({ type: "skipDamage" })}>
              <Trans>Add the rest anyway</Trans>
            </Action>
          </Actions>
        </Notice>
      );
    }
    case "done":
      return (
        <Imported
          outcome={outcome}
          profile={profile}
          onRestore={() => importer.send({ type: "restore" })}
        />
      );
  }
}
