import { t } from "@lingui/core/macro";
import { Archive, ArchiveRestore } from "lucide-react";
import { useState, type ReactElement } from "react";
import { AGE_BANDS } from "../../../../core/journey/ages";
import { readOwnId } from "../../../../core/layouts/ownId";
import { isSame } from "../../../../core/records/order";
import { ageNames } from "../../../../i18n/ages";
import { offerUndo } from "../../../../platform/undo";
import { useLayoutOptions } from "../../../../play/useLayoutOptions";
import { Action, Actions } from "../../../../ui/Action";
import { ignoreSecondClick } from "../../../../ui/doubleClick";
import { Check, Fields, Select } from "../../../../ui/Field";
import { Form } from "../../../../ui/Form";
import { Aside, Card } from "../../../../ui/Page";
import { Row, Rows } from "../../../../ui/Rows";
import { TargetFields } from "../../../../ui/TargetFields";
import { ruleOptions } from "../../../builder/view/editor/ruleOptions";
import { classHref } from "../../address";
import type { ClassSettings } from "../../model/settings";
import { ask } from "../../network/ask";
import shared from "../Classes.module.css";
import { byName } from "../order";
import type { ClassProps } from "./props";
import { typedLanguageOptions } from "../../../../i18n/typedLanguages";

function Rules({ page, clerk }: ClassProps): ReactElement {
  const [draft, setDraft] = useState<Partial<ClassSettings>>({});
  const settings = { ...page.settings, ...draft };
  const change = (part: Partial<ClassSettings>): void =>
    setDraft({ ...draft, ...part });
  const layouts = useLayoutOptions(settings.layout ?? "");
  const own = ["", t`Pupil’s choice`] as const;
  return (
    <Card>
      <h2>{t`For every pupil`}</h2>
      <Form
        className={shared.stack}
        onSubmit={() =>
          clerk.run(() => ask("changeSettings", { class: page.id, settings }))
        }
      >
        <Fields>
          <TargetFields
            targets={settings.targets}
            onChange={(targets) => change({ targets })}
          />
          <Select
            label={t`Ages`}
            value={settings.age ?? ""}
            options={[
              own,
              ...AGE_BANDS.map((age) => [age, ageNames()[age]] as const),
            ]}
            onChange={(age) => change({ age: age || undefined })}
          />
          <Select
            label={t`At a wrong key`}
            value={settings.rule ?? ""}
            options={[own, ...ruleOptions().rule]}
            onChange={(rule) => change({ rule: rule || undefined })}
          />
          <Select
            label={t`Layout`}
            value={settings.layout ?? ""}
            options={[own, ...layouts]}
            onChange={(layout) =>
              change({
                layout: layout || undefined,
                // No computer comes set to a layout that a teacher made.
                byPlace: readOwnId(layout)
                  ? true
                  : layout
                    ? settings.byPlace
                    : undefined,
              })
            }
          />
          <Select
            label={t`Language typed`}
            value={settings.language ?? ""}
            options={[
              settings.layout ? ["", t`Same as the layout`] : own,
              ...typedLanguageOptions(),
            ]}
            onChange={(language) => change({ language: language || undefined })}
          />
        </Fields>
        {settings.layout && (
          <Check
            label={t`Whatever pupils’ computers are set to, go by where the keys are`}
            isOn={settings.byPlace ?? false}
            onChange={(byPlace) => change({ byPlace })}
          />
        )}
        <Check
          label={t`Games are open`}
          isOn={settings.hasGames}
          onChange={(hasGames) => change({ hasGames })}
        />
        <Aside>
          {t`The targets go with work that you set without any, except the year’s plan. A pupil’s own, on their page, stand in for both.`}{" "}
          {t`The ages set the Journey’s speeds, and choose the year’s plan.`}
        </Aside>
        <div className={shared.bar}>
          <Action submits>{t`Save`}</Action>
          <p role="status">
            {!isSame(draft, {}) &&
              (isSame(settings, page.settings) ? t`Saved.` : t`Not saved yet.`)}
          </p>
        </div>
      </Form>
    </Card>
  );
}

function Teachers({ page, clerk }: ClassProps): ReactElement {
  return (
    <Card>
      <h2>{t`Who teaches it`}</h2>
      {page.colleagues.length === 1 && (
        <Aside>{t`Once an administrator has invited other teachers, you can share it with them here.`}</Aside>
      )}
      <div onClickCapture={ignoreSecondClick}>
        <Rows>
          {byName(page.colleagues).map(({ id, name, teachesIt }) => (
            <Row
              key={id}
              name={name}
              note={teachesIt && t`Sees and changes all of it`}
            >
              {page.colleagues.length > 1 && (
                <Action
                  label={
                    teachesIt
                      ? t`Stop sharing with ${name}`
                      : t`Share with ${name}`
                  }
                  onClick={() =>
                    clerk.run(() =>
                      ask("shareClass", {
                        class: page.id,
                        teacher: id,
                        isShared: !teachesIt,
                      }),
                    )
                  }
                >
                  {teachesIt ? t`Stop sharing` : t`Share`}
                </Action>
              )}
            </Row>
          ))}
        </Rows>
      </div>
    </Card>
  );
}

function Archives({ page, clerk }: ClassProps): ReactElement {
  const { name, isArchived } = page;
  const leavers = byName(page.pupils.filter((pupil) => pupil.isArchived));
  const archive = (isSo: boolean): void =>
    clerk.run(async () => {
      await ask("archiveClass", { class: page.id, isArchived: isSo });
      if (isSo) offerUndo(t`${name} is archived.`, () => archive(false));
      return undefined;
    });
  return (
    <Card>
      <h2>{t`At the year’s end`}</h2>
      <Aside>{t`Archiving keeps all the work, and signs every pupil out. Those who go on to another class are moved from their own pages, with their history.`}</Aside>
      <div onClickCapture={ignoreSecondClick}>
        <Actions>
          <Action onClick={() => archive(!isArchived)}>
            {isArchived ? <ArchiveRestore size={18} /> : <Archive size={18} />}
            {isArchived ? t`Bring the class back` : t`Archive the class`}
          </Action>
        </Actions>
      </div>
      {leavers.length > 0 && (
        <Rows>
          {leavers.map((pupil) => (
            <Row key={pupil.id} name={pupil.name} note={t`Archived`}>
              <Action
                href={classHref(page.id, { pupil: pupil.id })}
                label={t`Open ${{ title: pupil.name }}`}
              >{t`Open`}</Action>
            </Row>
          ))}
        </Rows>
      )}
    </Card>
  );
}

export function SettingsTab(props: ClassProps): ReactElement {
  return (
    <>
      <Rules {...props} />
      <Teachers {...props} />
      <Archives {...props} />
    </>
  );
}
