import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { useAtom } from "@xstate/store-react";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import type { Profile } from "../../../core/history/profile";
import { profiles } from "../../../platform/storage/profiles";
import { Permission } from "../../../play/pin/Permission";
import { Action, Actions } from "../../../ui/Action";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Notice } from "../../../ui/Notice";
import { useBackup } from "../../backup/view/useBackup";
import type { ProfileChange, ProfilesActor } from "../machines/profiles";
import { ChoosePin } from "./ChoosePin";
import { NameForm } from "./NameForm";
import { ignoreSecondClick } from "../../../ui/doubleClick";

function Heading({ kind, person: { name } }: ProfileChange): ReactElement {
  return (
    <h2>
      {kind === "rename" ? (
        <Trans>
          Rename <bdi>{name}</bdi>
        </Trans>
      ) : (
        <Trans>
          Delete <bdi>{name}</bdi>
        </Trans>
      )}
    </h2>
  );
}

function LastBackup({ person }: { readonly person: Profile }): ReactElement {
  const [news, backUp] = useBackup();
  return (
    <>
      <div onClickCapture={ignoreSecondClick}>
        <Actions>
          <Action onClick={() => backUp([person])}>
            <Download size={18} />
            {t`Download their backup first`}
          </Action>
        </Actions>
      </div>
      {news && <Notice kind={news.kind}>{news.text}</Notice>}
    </>
  );
}

/** Whichever the screen's task calls for. */
export function ProfileDialogs({
  actor,
}: {
  readonly actor: ProfilesActor;
}): ReactElement | undefined {
  const task = useSelector(actor, ({ value }) => value.task);
  const change = useSelector(actor, ({ context }) => context.change);
  const people = useAtom(profiles);
  const cancel = (): void => actor.send({ type: "cancel" });

  if (task === "choosingPin")
    return (
      <Dialog key={task} label={t`Choose a PIN`} onClose={cancel}>
        <ChoosePin onChosen={() => actor.send({ type: "pinChosen" })}>
          <Action onClick={cancel}>{t`Cancel`}</Action>
        </ChoosePin>
      </Dialog>
    );
  if (change === undefined) return undefined;
  const { id, name } = change.person;
  switch (task) {
    case "askingPin":
      return (
        <Dialog key={task} label={t`PIN`} onClose={cancel}>
          <Heading {...change} />
          <Permission
            person={change.person}
            action={t`Continue`}
            onGiven={() => actor.send({ type: "permitted" })}
          >
            <Action onClick={cancel}>{t`Cancel`}</Action>
          </Permission>
        </Dialog>
      );
    case "renaming":
      return (
        <Dialog key={task} label={t`Rename ${name}`} onClose={cancel}>
          <Heading {...change} />
          <NameForm
            labels={[t({ message: "Name", context: "of a profile" })]}
            initial={name}
            taken={people.flatMap((one) => (one.id === id ? [] : one.name))}
            action={t`Rename`}
            onNames={([renamed = name]) =>
              actor.send({ type: "rename", name: renamed })
            }
          />
          <Actions>
            <Action kind="quiet" onClick={cancel}>{t`Cancel`}</Action>
          </Actions>
        </Dialog>
      );
    case "confirming":
      return (
        <Confirm
          question={t`Delete ${name}?`}
          yes={t`Delete for good`}
          onYes={() => actor.send({ type: "confirm" })}
          onClose={cancel}
        >
          <p>{t`Their rounds, stars, texts and settings will go from this computer. Only importing a backup can bring them back.`}</p>
          <LastBackup person={change.person} />
        </Confirm>
      );
    default:
      return undefined;
  }
}
