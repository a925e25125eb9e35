import { t } from "@lingui/core/macro";
import { Search, UserPlus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { personOf } from "../../../../core/history/schoolProfile";
import { queryOf } from "../../../../platform/address";
import { Action, Actions } from "../../../../ui/Action";
import { Confirm } from "../../../../ui/Confirm";
import { Fields } from "../../../../ui/Field";
import { Form, TextField } from "../../../../ui/Form";
import { Aside, Card } from "../../../../ui/Page";
import { Row, Rows } from "../../../../ui/Rows";
import { TeachPage } from "../../../builder/view/TeachPage";
import type { SchoolPage } from "../../model/answers";
import { LONGEST_SCHOOL_NAME } from "../../model/requests";
import { ask } from "../../network/ask";
import { deadEndOf, Desk, type Clerk } from "../Desk";
import { Guard } from "../Guard";
import { LinkDialog } from "../LinkDialog";
import { byName } from "../order";
import { AllClasses } from "./AllClasses";
import {
  invite,
  PersonActions,
  type SchoolDialog,
  type SchoolProps,
} from "./people";

function Staff({
  school,
  clerk,
  me,
}: SchoolProps & { readonly me: string }): ReactElement {
  return (
    <Card>
      <h2>{t`Teachers`}</h2>
      <Rows>
        {byName(school.staff).map((person) => (
          <Row
            key={person.id}
            asks
            name={person.name}
            note={person.role === "admin" && t`Administrator`}
          >
            {person.id !== me && (
              <PersonActions person={person} clerk={clerk} kind="staff" />
            )}
          </Row>
        ))}
      </Rows>
      <Actions>
        <Action onClick={() => clerk.run(() => invite("teacher"))}>
          <UserPlus size={18} />
          {t`Invite a teacher`}
        </Action>
        <Action
          onClick={() => clerk.run(() => invite("admin"))}
        >{t`Invite an administrator`}</Action>
        <Action
          onClick={() => clerk.run(() => invite("learner"))}
        >{t`Invite a learner`}</Action>
      </Actions>
    </Card>
  );
}

function Found({
  school,
  clerk,
  onSearch,
}: SchoolProps & { readonly onSearch: (name: string) => void }): ReactElement {
  const [typed, setTyped] = useState("");
  return (
    <Card>
      <h2>{t`Pupils and learners`}</h2>
      <Form onSubmit={() => onSearch(typed)}>
        <Fields>
          <TextField
            label={t`Name`}
            maxLength={LONGEST_SCHOOL_NAME}
            value={typed}
            onChange={setTyped}
          />
          <Action submits>
            <Search size={18} />
            {t`Find`}
          </Action>
        </Fields>
      </Form>
      {school.found.length === 0 && <Aside>{t`Nobody was found.`}</Aside>}
      <Rows>
        {school.found.map((person) => (
          <Row
            key={person.id}
            asks
            name={person.name}
            note={person.className ?? t`Learning on their own`}
          >
            <PersonActions
              person={person}
              clerk={clerk}
              kind={person.className === undefined ? "learner" : "pupil"}
            />
          </Row>
        ))}
      </Rows>
    </Card>
  );
}

function SchoolDialogs({
  clerk,
}: Pick<SchoolProps, "clerk">): ReactElement | undefined {
  const { dialog } = clerk;
  if (dialog === undefined) return undefined;
  if ("link" in dialog) return <LinkDialog {...dialog} onClose={clerk.close} />;
  return (
    <Confirm
      question={t`Erase ${{ name: dialog.name }}?`}
      yes={t`Erase`}
      onYes={() => clerk.run(dialog.erase)}
      onClose={clerk.close}
    >
      <p>
        {dialog.warning}{" "}
        {t`This cannot be undone. Backups that were made before still hold it.`}
      </p>
    </Confirm>
  );
}

export function SchoolScreen(): ReactElement {
  const load = (): Promise<SchoolPage> =>
    ask("school", { search: queryOf(location.hash).get("name") ?? "" });
  return (
    <Guard isForStaff>
      {({ id }) => (
        <Desk load={load} ifRefused={deadEndOf}>
          {(school, clerk: Clerk<SchoolDialog>) => (
            <TeachPage title={t`The school`}>
              {clerk.notice}
              <Staff school={school} clerk={clerk} me={personOf(id) ?? ""} />
              <AllClasses school={school} clerk={clerk} />
              <Found
                school={school}
                clerk={clerk}
                onSearch={(name) => {
                  location.replace(
                    `#/teach/school?${new URLSearchParams({ name }).toString()}`,
                  );
                  clerk.refresh();
                }}
              />
              <SchoolDialogs clerk={clerk} />
            </TeachPage>
          )}
        </Desk>
      )}
    </Guard>
  );
}
