import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { useState, type ReactElement } from "react";
import type { KeptLayout } from "../../../core/layouts/keptLayout";
import { readOwnId } from "../../../core/layouts/ownId";
import { rowsOf } from "../../../core/layouts/rows";
import { loadKeptLayouts } from "../../../platform/storage/layouts";
import { settings } from "../../../platform/storage/settings";
import { useStored } from "../../../platform/storage/useStored";
import { offerUndo } from "../../../platform/undo";
import { Action, Actions } from "../../../ui/Action";
import { LinkField } from "../../../ui/LinkField";
import { Aside, Card } from "../../../ui/Page";
import { Row, Rows } from "../../../ui/Rows";
import { linkTo } from "../address";
import type { MakerActor } from "../machines/maker";
import { draftOf, NEW_DRAFT } from "../model/draft";
import { chooseKeptLayout, deleteLayout } from "../storage/ownLayouts";
import { LayoutFilePicker } from "./LayoutFilePicker";

interface OwnLayoutsProps {
  readonly maker: MakerActor;
  /** The id of the layout in use. */
  readonly inUse: string;
}

const WATCHED = ["layouts"] as const;

function OwnLayout(
  props: OwnLayoutsProps & {
    readonly layout: KeptLayout;
    readonly onShare: () => void;
  },
): ReactElement | undefined {
  const { maker, inUse, layout, onShare } = props;
  const { id, name } = layout;
  const arrangement = readOwnId(id);
  if (!arrangement) return undefined;
  const homeRow = rowsOf(arrangement.keys).split("\n")[2];
  return (
    <Row name={name} note={id === inUse ? t`In use` : homeRow}>
      {id !== inUse && (
        <Action label={t`Use ${name}`} onClick={() => chooseKeptLayout(layout)}>
          {t`Use`}
        </Action>
      )}
      <Action
        kind="quiet"
        label={t`Edit ${name}`}
        onClick={() =>
          maker.send({
            type: "begin",
            draft: { ...draftOf(name, arrangement), keymap: layout.keymap },
            replaces: layout,
          })
        }
      >
        {t`Edit`}
      </Action>
      <Action kind="quiet" label={t`Share ${name}`} onClick={onShare}>
        {t`Share`}
      </Action>
      <Action
        kind="quiet"
        label={t`Delete ${name}`}
        onClick={() => offerUndo(t`Deleted “${name}”.`, deleteLayout(layout))}
      >
        {t`Delete`}
      </Action>
    </Row>
  );
}

export function OwnLayouts({ maker, inUse }: OwnLayoutsProps): ReactElement {
  const [kept = []] = useStored(loadKeptLayouts, WATCHED);
  const [sharing, setSharing] = useState<string>();
  const choice = useAtom(settings);
  const shared = kept.find(({ id }) => id === sharing);
  return (
    <Card>
      <h2>{t`Your own layouts`}</h2>
      {kept.length === 0 ? (
        <Aside>{t`Any arrangement of keys can have a course and a coach.`}</Aside>
      ) : (
        <Rows>
          {kept.map((layout) => (
            <OwnLayout
              key={layout.id}
              {...{ maker, inUse, layout }}
              onShare={() => setSharing(layout.id)}
            />
          ))}
        </Rows>
      )}
      {shared && (
        <LinkField
          label={t`Link to ${{ name: shared.name }}`}
          link={linkTo(shared, choice)}
        />
      )}
      <Actions>
        <Action
          onClick={() => maker.send({ type: "begin", draft: NEW_DRAFT })}
        >{t`Make your own`}</Action>
        <LayoutFilePicker maker={maker} />
      </Actions>
    </Card>
  );
}
