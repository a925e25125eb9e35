import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { Copy, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { editedAt } from "../../../core/records/edited";
import { shortened } from "../../../core/typing/title";
import { formatDay } from "../../../i18n/phrases";
import { localDay } from "../../../platform/clock";
import type { Kept } from "../../../platform/storage/editing";
import { Action } from "../../../ui/Action";
import { Confirm } from "../../../ui/Confirm";
import { Aside, Card } from "../../../ui/Page";
import { Row, Rows } from "../../../ui/Rows";
import type { Assignment } from "../../assignments/model/assignment";
import { titleOf } from "../../assignments/view/titles";
import type { ListActor } from "../machines/list";
import { builderHref, idForCopyOf } from "../address";
import { withoutIsolates } from "../../../core/isolates";

interface ListProps<Shown> {
  readonly actor: ListActor;
  readonly kept: Shown;
}

function copyOf(assignment: Assignment): Assignment {
  return {
    ...assignment,
    id: idForCopyOf(assignment.id),
    title: shortened(
      withoutIsolates(t`Copy of ${{ title: titleOf(assignment) }}`),
    ),
    due: undefined,
  };
}

function AssignmentRow({
  actor,
  kept,
}: ListProps<Kept<Assignment>>): ReactElement {
  const { thing: assignment, record } = kept;
  const [title, steps] = [titleOf(assignment), assignment.steps.length];
  const day = formatDay(localDay(new Date(editedAt(record))));
  return (
    <Row
      name={<a href={builderHref(record.id)}>{title}</a>}
      note={t`${plural(steps, { one: "# step", other: "# steps" })} · edited ${day}`}
    >
      <Action
        kind="quiet"
        label={t`Copy ${title}`}
        onClick={() =>
          actor.send({ type: "add", assignment: copyOf(assignment) })
        }
      >
        <Copy size={18} />
      </Action>
      <Action
        kind="quiet"
        label={t`Delete ${title}`}
        onClick={() => actor.send({ type: "askToDelete", unwanted: kept })}
      >
        <Trash2 size={18} />
      </Action>
    </Row>
  );
}

export function OwnAssignments({
  actor,
  kept,
}: ListProps<readonly Kept<Assignment>[]>): ReactElement {
  const unwanted = useSelector(actor, ({ context }) => context.unwanted);
  const title = unwanted && titleOf(unwanted.thing);
  return (
    <Card>
      <h2>
        <Trans>Yours</Trans>
      </h2>
      {kept.length === 0 && (
        <Aside>
          <Trans>
            Whatever you <a href="#/teach">build</a> is kept here.
          </Trans>
        </Aside>
      )}
      <Rows>
        {kept.map((one) => (
          <AssignmentRow key={one.record.id} actor={actor} kept={one} />
        ))}
      </Rows>
      {title && (
        <Confirm
          question={t`Delete ${title}?`}
          yes={t`Delete`}
          onYes={() =>
            actor.send({ type: "delete", news: t`${title} is deleted.` })
          }
          onClose={() => actor.send({ type: "cancel" })}
        >
          <p>
            <Trans>
              Links that you have shared still work, and its results stay in the
              gradebook.
            </Trans>
          </p>
        </Confirm>
      )}
    </Card>
  );
}
