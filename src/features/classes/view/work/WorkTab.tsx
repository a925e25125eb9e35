import { t } from "@lingui/core/macro";
import { Plus, Sheet as SheetIcon } from "lucide-react";
import { useMemo, useState, type ReactElement } from "react";
import { useEmitted } from "../../../../platform/actors/useEmitted";
import { queryOf, useHash } from "../../../../platform/address";
import { today } from "../../../../platform/clock";
import { download } from "../../../../platform/download";
import { Action, Actions } from "../../../../ui/Action";
import { Aside } from "../../../../ui/Page";
import type { watchMachine } from "../../machines/watch";
import type { ClassPage, ClassWork } from "../../model/answers";
import { gridOf } from "../../model/grid";
import { ask } from "../../network/ask";
import type { ClassProps } from "../class/props";
import { Desk, type Clerk } from "../Desk";
import { AddLinks } from "./AddLinks";
import { ResultPage } from "./ResultPage";
import { SetDialog } from "./SetDialog";
import { SetList } from "./SetList";
import { Strangers } from "./Strangers";
import { workCsv } from "./workCsv";
import { WorkGrid } from "./WorkGrid";

const COLUMNS_AT_ONCE = 12;
const EVERY_COLUMN = 5000;

interface WorkProps extends ClassProps {
  readonly work: ClassWork;
  readonly own: Clerk<"set">;
  readonly onEarlier: () => void;
}

async function downloadCsv(page: ClassPage): Promise<undefined> {
  const all = await ask("work", { class: page.id, columns: EVERY_COLUMN });
  download(
    `${page.name} ${today()}.csv`,
    workCsv(page, gridOf(page, all)),
    "text/csv",
  );
}

function Work({ page, watch, work, own, onEarlier }: WorkProps): ReactElement {
  useEmitted<typeof watchMachine>(watch, own.refresh);
  const grid = useMemo(() => gridOf(page, work), [page, work]);
  const result = queryOf(useHash()).get("result");
  const shown = { page, grid, clerk: own };
  if (result !== null)
    return <ResultPage key={result} id={result} {...shown} />;
  const hasColumns = grid.columns.length > 0;
  return (
    <>
      <Actions>
        <Action
          kind={hasColumns ? "plain" : "primary"}
          onClick={() => own.open("set")}
        >
          <Plus size={18} />
          {t`Set work`}
        </Action>
        {hasColumns && (
          <Action onClick={() => own.run(() => downloadCsv(page))}>
            <SheetIcon size={18} />
            {t`Download CSV`}
          </Action>
        )}
        {work.hasEarlier && (
          <Action onClick={onEarlier}>{t`Show earlier assignments`}</Action>
        )}
      </Actions>
      {!own.dialog && own.notice}
      {hasColumns ? (
        <WorkGrid {...shown} />
      ) : (
        <Aside>{t`Work that you set appears on each pupil’s start page, and is handed in by itself.`}</Aside>
      )}
      <Strangers {...shown} />
      <SetList {...shown} />
      <AddLinks group={page.id} onAdded={own.refresh} />
      {own.dialog && <SetDialog page={page} clerk={own} />}
    </>
  );
}

export function WorkTab(props: ClassProps): ReactElement {
  const [columns, setColumns] = useState(COLUMNS_AT_ONCE);
  const onEarlier = (): void => setColumns(Math.min(columns * 3, EVERY_COLUMN));
  return (
    <Desk
      key={columns}
      load={() => ask("work", { class: props.page.id, columns })}
    >
      {(work, own: Clerk<"set">) => (
        <Work {...props} {...{ work, own, onEarlier }} />
      )}
    </Desk>
  );
}
