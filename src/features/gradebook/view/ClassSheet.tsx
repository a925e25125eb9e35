import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { IdCard, Printer, Sheet as SheetIcon } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Flow } from "../../../platform/actors/Flow";
import { today } from "../../../platform/clock";
import { download } from "../../../platform/download";
import { Action, Actions } from "../../../ui/Action";
import { Fields, Select } from "../../../ui/Field";
import { Aside, Card } from "../../../ui/Page";
import { followUpMachine } from "../machines/followUp";
import type { Sheet } from "../model/sheet";
import type { BookProps } from "./bookProps";
import { ClassOverview } from "./ClassOverview";
import { Doubts, type ChangeClass } from "./Doubts";
import { FollowUp } from "./FollowUp";
import { gradebookCsv } from "./gradebookCsv";
import { Grid } from "./Grid";
import { GrowthCard } from "./growth/GrowthCard";
import { byName } from "./order";
import { ClassReport, ResumeCards } from "./printables";
import { PupilDialog } from "./PupilDialog";
import { ignoreSecondClick } from "../../../ui/doubleClick";
import { shownTitle } from "../../assignments/view/shownTitle";

const EVERY_ASSIGNMENT = "*";

function offerDrill(hardKeys: readonly string[]): ReactElement {
  return (
    <Flow logic={followUpMachine}>
      {(followUp) => <FollowUp {...{ followUp, hardKeys }} />}
    </Flow>
  );
}

export function ClassSheet({
  gradebook,
  book: { group, classes },
  sheet,
}: BookProps & { readonly sheet: Sheet }): ReactElement {
  const { pupils, columns } = sheet;
  const dialog = useSelector(gradebook, ({ value }) => value.dialog);
  const pupil = useSelector(gradebook, ({ context }) => context.pupil);
  const [chosen, setChosen] = useState<string>();
  const column =
    chosen === EVERY_ASSIGNMENT
      ? undefined
      : (columns.find(({ id }) => id === chosen) ?? columns.at(-1));
  const change: ChangeClass = (how, news) =>
    gradebook.send({ type: "change", how, news });
  const close = (): void => gradebook.send({ type: "close" });
  const toPrint = { className: group.name, pupils, onClose: close };

  return (
    <>
      <Doubts doubts={sheet.doubts} onChange={change} />
      <Card>
        {pupils.length > 0 ? (
          <Grid
            sheet={sheet}
            onOpen={(one) => gradebook.send({ type: "openPupil", pupil: one })}
          />
        ) : (
          <Aside>
            <Trans>
              No results yet. Each pupil who hands in gets a link to send you:
              open it, or paste many at once above.
            </Trans>
          </Aside>
        )}
        <div onClickCapture={ignoreSecondClick}>
          <Actions>
            <Action
              onClick={() =>
                download(
                  [group.name, `${today()}.csv`].join(" "),
                  gradebookCsv(group.name, sheet),
                  "text/csv",
                )
              }
            >
              <SheetIcon size={18} />
              <Trans>Download CSV</Trans>
            </Action>
            {columns.length > 0 && (
              <Action onClick={() => gradebook.send({ type: "printReport" })}>
                <Printer size={18} />
                <Trans>Print a report</Trans>
              </Action>
            )}
            {pupils.length > 0 && (
              <Action onClick={() => gradebook.send({ type: "printCards" })}>
                <IdCard size={18} />
                <Trans>Print resume cards</Trans>
              </Action>
            )}
          </Actions>
        </div>
      </Card>
      <GrowthCard className={group.name} pupils={pupils} />
      {columns.length > 0 && (
        <Card>
          <h2>
            <Trans>How the class did</Trans>
          </h2>
          {columns.length > 1 && (
            <Fields>
              <Select
                label={t`Assignment`}
                value={column?.id ?? EVERY_ASSIGNMENT}
                options={[
                  ...columns
                    .toReversed()
                    .map(({ id, title }) => [id, shownTitle(title)] as const),
                  [EVERY_ASSIGNMENT, t`All together`],
                ]}
                onChange={setChosen}
              />
            </Fields>
          )}
          <ClassOverview
            pupils={pupils}
            assignment={column?.id}
            followUp={offerDrill}
          />
        </Card>
      )}
      {dialog === "pupil" && pupil && (
        <PupilDialog
          pupil={pupil}
          others={byName(pupils.filter(({ key }) => key !== pupil.key))}
          otherClasses={classes.filter(({ id }) => id !== group.id)}
          onChange={change}
          onRemove={(result, news) =>
            gradebook.send({ type: "removeResults", results: [result], news })
          }
          onClose={close}
        />
      )}
      {dialog === "report" && (
        <ClassReport {...toPrint} column={column} columns={columns.length} />
      )}
      {dialog === "cards" && <ResumeCards {...toPrint} />}
    </>
  );
}
