import { plural, t } from "@lingui/core/macro";
import { Plus, School, Users } from "lucide-react";
import type { ReactElement } from "react";
import { goTo } from "../../../../platform/address";
import { freshId } from "../../../../platform/chance";
import { Action, Actions } from "../../../../ui/Action";
import { Doors, type Door } from "../../../../ui/Doors";
import { Aside } from "../../../../ui/Page";
import { TeachPage } from "../../../builder/view/TeachPage";
import type { SchoolClass } from "../../../gradebook/model/schoolClass";
import { classHref } from "../../address";
import type { ClassListing } from "../../model/answers";
import { asSent } from "../../model/rosters";
import { ask } from "../../network/ask";
import type { Account } from "../../storage/account";
import { deadEndOf, Desk, type Clerk } from "../Desk";
import { Guard } from "../Guard";
import { byName } from "../order";
import { TakeAlong } from "../own/TakeAlong";
import { RosterDialog, type RosterForm } from "../RosterDialog";
import { MoveGradebook } from "./MoveGradebook";

interface ClassesProps {
  readonly account: Account;
  readonly classes: readonly ClassListing[];
  readonly clerk: Clerk<RosterForm>;
}

async function create({ id, name, pupils }: SchoolClass): Promise<undefined> {
  const made = await ask("createClass", {
    id,
    name,
    pupils: pupils.map(asSent),
  });
  goTo(classHref(made.id));
}

function doorTo({ id, name, pupils }: ClassListing): Door {
  return {
    picture: <Users size={28} />,
    title: name,
    caption: plural(pupils, { one: "# pupil", other: "# pupils" }),
    href: classHref(id),
  };
}

function Classes({ account, classes, clerk }: ClassesProps): ReactElement {
  const current = byName(classes.filter(({ isArchived }) => !isArchived));
  const archived = byName(classes.filter(({ isArchived }) => isArchived));
  const begin = (): void =>
    clerk.open({
      kind: "roster",
      before: { id: freshId(), name: "", pupils: [] },
    });
  return (
    <TeachPage
      title={t`Classes`}
      lead={t`They are kept on this server. Pupils sign in on any computer, and their work comes to you by itself.`}
    >
      {!clerk.dialog && clerk.notice}
      {current.length > 0 && <Doors doors={current.map(doorTo)} />}
      {classes.length === 0 && (
        <Aside>{t`Begin with a class: give it a name, and paste its roster.`}</Aside>
      )}
      <Actions>
        <Action
          kind={current.length === 0 ? "primary" : "plain"}
          onClick={begin}
        >
          <Plus size={18} />
          {t`New class`}
        </Action>
        {account.role === "admin" && (
          <Action href="#/teach/school">
            <School size={18} />
            {t`Run the school`}
          </Action>
        )}
      </Actions>
      <TakeAlong account={account} />
      <MoveGradebook onMoved={clerk.refresh} />
      {archived.length > 0 && (
        <>
          <h2>{t`Archived`}</h2>
          <Doors doors={archived.map(doorTo)} />
        </>
      )}
      {clerk.dialog && (
        <RosterDialog
          form={clerk.dialog}
          clerk={clerk}
          onSave={(group) => clerk.run(() => create(group))}
        />
      )}
    </TeachPage>
  );
}

export function ClassesScreen(): ReactElement {
  return (
    <Guard isForStaff>
      {(account) => (
        <Desk load={() => ask("classes", {})} ifRefused={deadEndOf}>
          {(classes, clerk: Clerk<RosterForm>) => (
            <Classes {...{ account, classes, clerk }} />
          )}
        </Desk>
      )}
    </Guard>
  );
}
