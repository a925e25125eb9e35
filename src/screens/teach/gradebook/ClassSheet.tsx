import { IdCard, Printer, Sheet as SheetIcon } from "lucide-react";
import { useMemo, useState, type ReactElement } from "react";
import { today } from "../../../browser/clock";
import { download } from "../../../browser/download";
import { changeClass, remove } from "../../../browser/storage/teaching";
import { blankAssignment } from "../../../engine/assignments/assignment";
import { drillStep } from "../../../engine/assignments/makeSteps";
import { gradebookCsv } from "../../../engine/gradebook/gradebookCsv";
import { sheetOf } from "../../../engine/gradebook/sheet";
import { Action, Actions } from "../../../ui/Action";
import { Fields, Select } from "../../../ui/Field";
import { Aside, Card } from "../../../ui/Page";
import { freshAssignmentId, openInBuilder } from "../edit";
import { supplies } from "../supplies";
import type { Book } from "../../../browser/storage/book";
import { ClassOverview } from "./ClassOverview";
import { Doubts, type ChangeClass } from "./Doubts";
import { Grid } from "./Grid";
import { ClassReport, ResumeCards } from "./printables";
import { PupilDialog } from "./PupilDialog";

const EVERY_ASSIGNMENT = " all";

function followUp(keys: readonly string[]): ReactElement {
  function build(): void {
    const steps = [drillStep(keys.join(" "), supplies())];
    openInBuilder({
      ...blankAssignment(freshAssignmentId()),
      title: `Follow-up: ${keys.join(" ")}`,
      steps,
    });
  }
  return (
    <Actions>
      <Action onClick={build}>Make a follow-up drill</Action>
    </Actions>
  );
}

export function ClassSheet({
  book,
  reload,
}: {
  readonly book: Book;
  readonly reload: () => void;
}): ReactElement {
  const { group, results, assignments } = book;
  const sheet = useMemo(
    () => sheetOf(group, results, assignments),
    [group, results, assignments],
  );
  const { pupils, columns } = sheet;
  const [chosen, setChosen] = useState<string>();
  const [openKey, setOpenKey] = useState<string>();
  const [printing, setPrinting] = useState<"report" | "cards">();
  const column =
    chosen === EVERY_ASSIGNMENT
      ? undefined
      : (columns.find(({ brief }) => brief.id === chosen) ?? columns.at(-1));
  const pupil = pupils.find(({ key }) => key === openKey);
  const change: ChangeClass = (how) =>
    void changeClass(group, how).then(reload);
  const toPrint = {
    className: group.name,
    pupils,
    onClose: (): void => setPrinting(undefined),
  };

  return (
    <>
      <Doubts doubts={sheet.doubts} onChange={change} />
      <Card>
        {pupils.length > 0 ? (
          <Grid sheet={sheet} onOpen={({ key }) => setOpenKey(key)} />
        ) : (
          <Aside>
            No results yet. Each pupil who hands in gets a link to send you:
            open it, or paste many at once above.
          </Aside>
        )}
        <Actions>
          <Action
            onClick={() =>
              download(
                `${group.name} ${today()}.csv`,
                gradebookCsv(group.name, sheet),
                "text/csv",
              )
            }
          >
            <SheetIcon size={18} />
            Download CSV
          </Action>
          {columns.length > 0 && (
            <Action onClick={() => setPrinting("report")}>
              <Printer size={18} />
              Print a report
            </Action>
          )}
          {pupils.length > 0 && (
            <Action onClick={() => setPrinting("cards")}>
              <IdCard size={18} />
              Print resume cards
            </Action>
          )}
        </Actions>
      </Card>
      {columns.length > 0 && (
        <Card>
          <h2>How the class did</h2>
          {columns.length > 1 && (
            <Fields>
              <Select
                label="Assignment"
                value={column?.brief.id ?? EVERY_ASSIGNMENT}
                options={[
                  ...columns
                    .toReversed()
                    .map(({ brief }) => [brief.id, brief.title] as const),
                  [EVERY_ASSIGNMENT, "All together"],
                ]}
                onChange={setChosen}
              />
            </Fields>
          )}
          <ClassOverview
            pupils={pupils}
            assignment={column?.brief.id}
            followUp={followUp}
          />
        </Card>
      )}
      {pupil && (
        <PupilDialog
          pupil={pupil}
          others={pupils.filter((other) => other !== pupil)}
          onChange={change}
          onRemove={(id) => void remove("results", id).then(reload)}
          onClose={() => setOpenKey(undefined)}
        />
      )}
      {printing === "report" && (
        <ClassReport {...toPrint} column={column} columns={columns.length} />
      )}
      {printing === "cards" && <ResumeCards {...toPrint} />}
    </>
  );
}
