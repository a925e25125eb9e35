import { plural, t } from "@lingui/core/macro";
import { FileUp } from "lucide-react";
import { useRef, type ReactElement } from "react";
import { Action, Actions } from "../../../../ui/Action";
import { ignoreSecondClick } from "../../../../ui/doubleClick";
import { Field } from "../../../../ui/Field";
import { FilePicker } from "../../../../ui/FilePicker";
import { Notice } from "../../../../ui/Notice";
import { Card } from "../../../../ui/Page";
import {
  loadAssignments,
  loadShares,
} from "../../../assignments/storage/assignments";
import {
  readResults,
  type Problem,
} from "../../../gradebook/files/readResults";
import {
  pileOfText,
  pilesIn,
  type Pile,
} from "../../../gradebook/files/resultFiles";
import { Problems } from "../../../gradebook/view/Problems";
import { sharesFor } from "../../model/moving";
import { uploadResults, type Uploaded } from "../../network/results";
import { Desk, type Clerk } from "../Desk";

const MOST_LISTED = 50;

interface Added extends Uploaded {
  readonly problems: readonly Problem[];
}

interface AddLinksProps {
  readonly group: string;
  readonly onAdded: () => void;
}

async function add(group: string, piles: readonly Pile[]): Promise<Added> {
  const { opened, problems } = await readResults(piles, () => undefined);
  const shares = sharesFor(new Set(opened.map(({ mark }) => mark.brief.id)), {
    assignments: (await loadAssignments()).map(({ thing }) => thing),
    shares: await loadShares(),
  });
  const results = opened.map(({ seal, envelope }) => ({ seal, envelope }));
  return { ...(await uploadResults(group, results, shares)), problems };
}

function News({
  group,
  clerk,
}: Pick<AddLinksProps, "group"> & { readonly clerk: Clerk<Added> }):
  ReactElement | undefined {
  if (clerk.dialog === undefined) return undefined;
  const { added, known, damaged, heldBack, problems } = clerk.dialog;
  const bringBack = async (): Promise<Added> => ({
    ...(await uploadResults(group, heldBack, [], true)),
    problems: [],
  });
  return (
    <>
      <Notice kind="news">
        {plural(added, { one: "Added # result.", other: "Added # results." })}{" "}
        {known > 0 &&
          plural(known, {
            one: "# had been added before.",
            other: "# had been added before.",
          })}{" "}
        {damaged > 0 &&
          plural(damaged, {
            one: "The server could not read #.",
            other: "The server could not read #.",
          })}{" "}
        {heldBack.length > 0 && (
          <>
            {plural(
              { count: heldBack.length },
              {
                one: "Left out, since you had deleted it: #.",
                other: "Left out, since you had deleted them: #.",
              },
            )}
            <Action kind="quiet" onClick={() => clerk.run(bringBack)}>
              <u>{t`Bring back`}</u>
            </Action>
          </>
        )}
      </Notice>
      <Problems problems={problems} mostListed={MOST_LISTED} />
    </>
  );
}

function Intake({
  group,
  onAdded,
  clerk,
}: AddLinksProps & { readonly clerk: Clerk<Added> }): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  function addPasted(): void {
    const field = box.current;
    clerk.run(async () => {
      const added = await add(group, [
        pileOfText(t`Your paste`, field?.value ?? ""),
      ]).finally(onAdded);
      // With a problem, the text stays so that its lines can be found.
      if (field && added.problems.length === 0) field.value = "";
      return added;
    });
  }
  const addFiles = (files: readonly File[]): void =>
    clerk.run(async () =>
      add(group, (await Promise.all(files.map(pilesIn))).flat()).finally(
        onAdded,
      ),
    );
  return (
    <Card>
      <Field label={t`Paste result links`}>
        <textarea
          ref={box}
          rows={2}
          dir="auto"
          spellCheck={false}
          placeholder={t`From pupils who did the work without signing in. A whole email thread will do.`}
        />
      </Field>
      <div onClickCapture={ignoreSecondClick}>
        <Actions>
          <Action onClick={addPasted}>
            {clerk.isBusy ? t`Adding…` : t`Add results`}
          </Action>
          <FilePicker multiple onPick={addFiles}>
            <FileUp size={18} />
            {t`Choose files`}
          </FilePicker>
        </Actions>
      </div>
      {clerk.notice}
      <News group={group} clerk={clerk} />
    </Card>
  );
}

export function AddLinks(props: AddLinksProps): ReactElement {
  return (
    <Desk load={() => Promise.resolve(undefined)}>
      {(_, clerk: Clerk<Added>) => <Intake {...props} clerk={clerk} />}
    </Desk>
  );
}
