import { t } from "@lingui/core/macro";
import { IdCard } from "lucide-react";
import { useId, useState, type ReactElement } from "react";
import { tidyName } from "../../../../core/history/profile";
import { isSame } from "../../../../core/records/order";
import { goTo } from "../../../../platform/address";
import { Action, Actions } from "../../../../ui/Action";
import { Confirm } from "../../../../ui/Confirm";
import { ignoreSecondClick } from "../../../../ui/doubleClick";
import { Fields, Select } from "../../../../ui/Field";
import { Form, TextField } from "../../../../ui/Form";
import { Card } from "../../../../ui/Page";
import { TargetFields } from "../../../../ui/TargetFields";
import { classHref } from "../../address";
import { LONGEST_SCHOOL_NAME } from "../../model/requests";
import { ask } from "../../network/ask";
import shared from "../Classes.module.css";
import { groupsIn, type ClassDialog } from "../class/props";
import { byName } from "../order";
import type { PupilProps } from "./PupilPage";

function Naming({ page, pupil, clerk }: PupilProps): ReactElement {
  const stored = {
    name: pupil.name,
    group: pupil.group,
    targets: pupil.targets ?? {},
  };
  const [draft, setDraft] = useState<Partial<typeof stored>>({});
  const [shown, groups] = [{ ...stored, ...draft }, useId()];
  const change = (part: typeof draft): void => setDraft({ ...draft, ...part });
  const isSaved = isSame(
    { ...shown, name: tidyName(shown.name), group: tidyName(shown.group) },
    stored,
  );
  return (
    <Form
      className={shared.stack}
      onSubmit={() =>
        clerk.run(() => ask("changePupil", { pupil: pupil.id, ...draft }))
      }
    >
      <Fields>
        <TextField
          label={t`Name`}
          required
          pattern=".*\S.*"
          maxLength={LONGEST_SCHOOL_NAME}
          value={shown.name}
          onChange={(name) => change({ name })}
        />
        <TextField
          label={t`Group`}
          list={groups}
          maxLength={LONGEST_SCHOOL_NAME}
          value={shown.group}
          onChange={(group) => change({ group })}
        />
        <TargetFields
          targets={shown.targets}
          onChange={(targets) => change({ targets })}
        />
      </Fields>
      <datalist id={groups}>
        {groupsIn(page).map((group) => (
          <option key={group} value={group} />
        ))}
      </datalist>
      <div className={shared.bar}>
        <Action submits>{t`Save`}</Action>
        <p role="status">
          {!isSame(draft, {}) && (isSaved ? t`Saved.` : t`Not saved yet.`)}
        </p>
      </div>
    </Form>
  );
}

function Moving({ page, pupil, clerk }: PupilProps): ReactElement | false {
  const [to, setTo] = useState("");
  async function move(): Promise<undefined> {
    await ask("movePupil", { pupil: pupil.id, class: to });
    goTo(classHref(to, { pupil: pupil.id }));
  }
  return (
    page.otherClasses.length > 0 && (
      <Fields>
        <Select
          label={t`Move to another class`}
          value={to}
          options={[
            ["", page.name],
            ...byName(page.otherClasses).map(
              ({ id, name }) => [id, name] as const,
            ),
          ]}
          onChange={setTo}
        />
        {to && (
          <Action
            onClick={() => clerk.run(move)}
          >{t`Move, with their history`}</Action>
        )}
      </Fields>
    )
  );
}

export function PupilDetails(props: PupilProps): ReactElement {
  const { page, pupil, clerk } = props;
  const { id, name, isArchived } = pupil;
  async function showCard(): Promise<ClassDialog> {
    const cards = await ask("cards", { class: page.id });
    return { kind: "cards", cards: cards.filter((card) => card.id === id) };
  }
  return (
    <Card>
      <h2>{t`Details and card`}</h2>
      <Naming {...props} />
      <Moving {...props} />
      <div onClickCapture={ignoreSecondClick}>
        <Actions>
          {!isArchived && (
            <>
              <Action onClick={() => clerk.run(showCard)}>
                <IdCard size={18} />
                {t`Their card`}
              </Action>
              <Action
                onClick={() => clerk.open({ kind: "newCard" })}
              >{t`Replace the card`}</Action>
            </>
          )}
          <Action
            onClick={() =>
              clerk.run(() =>
                ask("changePupil", { pupil: id, isArchived: !isArchived }),
              )
            }
          >
            {isArchived ? t`Bring them back` : t`Archive`}
          </Action>
        </Actions>
      </div>
      {clerk.dialog?.kind === "newCard" && (
        <Confirm
          question={t`Replace the card of ${name}?`}
          yes={t`Replace`}
          onYes={() =>
            clerk.run(() => ask("replaceCard", { pupil: id }).then(showCard))
          }
          onClose={clerk.close}
        >
          <p>{t`The old card and picture stop working, and they are signed out everywhere. Their work stays.`}</p>
        </Confirm>
      )}
    </Card>
  );
}
