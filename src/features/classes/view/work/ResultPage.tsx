import { plural, t } from "@lingui/core/macro";
import { Trash2 } from "lucide-react";
import { useMemo, type ReactElement } from "react";
import { Refusal } from "../../../../core/refusal";
import { formatCount } from "../../../../i18n/format";
import { formatDay } from "../../../../i18n/phrases";
import { Headline } from "../../../../play/figures/Figures";
import { Action, Actions } from "../../../../ui/Action";
import { Confirm } from "../../../../ui/Confirm";
import { Fields, Select } from "../../../../ui/Field";
import { Notice } from "../../../../ui/Notice";
import { Aside, Card } from "../../../../ui/Page";
import { openResult } from "../../../assignments/model/resultLink";
import { describeEffort } from "../../../assignments/view/brief";
import type { KeptResult } from "../../../gradebook/model/keptResult";
import {
  dotted,
  entryInWords,
  flagInWords,
} from "../../../gradebook/view/entryInWords";
import { Replays } from "../../../gradebook/view/Replays";
import { classHref } from "../../address";
import { ask } from "../../network/ask";
import { currentPupils } from "../class/props";
import { Desk, type Clerk } from "../Desk";
import type { GridProps } from "./props";
import { shownTitle } from "../../../assignments/view/shownTitle";

interface ResultProps extends Omit<GridProps, "clerk"> {
  readonly result: KeptResult;
  readonly own: Clerk<"remove">;
}

function Result({
  page,
  grid,
  result: { id, seal, mark, filing },
  own,
}: ResultProps): ReactElement {
  const opened = useMemo(() => openResult(seal), [seal]);
  const row = grid.sheet.pupils.find(({ entries }) =>
    entries.some(({ result }) => result.id === id),
  );
  const entry = row?.entries.find(({ result }) => result.id === id);
  const others =
    row?.entries.filter(
      (other) => other !== entry && other.column === entry?.column,
    ) ?? [];
  const back = classHref(page.id, { view: "work" });
  const { done, brief, tries } = mark;
  // What was handed in by itself is the pupil's by their sign-in, and would only come again.
  const cameAsLink = mark.by !== filing.pupil || filing.pupil === undefined;
  async function remove(): Promise<undefined> {
    await ask("removeResult", { class: page.id, result: id });
    location.replace(back);
  }
  return (
    <>
      <Card>
        <h2>
          <bdi>{row?.name ?? mark.name}</bdi> ·{" "}
          <bdi>{shownTitle(brief.title)}</bdi>
        </h2>
        <Headline figures={describeEffort(mark)} leading={2} />
        <Aside>
          {dotted([
            entry && entryInWords(entry),
            formatDay(entry?.day ?? mark.day, "full"),
            entry?.sentOn && t`arrived on ${{ day: formatDay(entry.sentOn) }}`,
            brief.tasks > 1 &&
              t`${{ done: formatCount(done) }} of ${plural({ steps: brief.tasks }, { one: "# steps", other: "# steps" })} done`,
            plural(tries, { one: "# try", other: "# tries" }),
          ])}
        </Aside>
        {entry?.flags.map((flag) => (
          <Notice key={flag.code} kind="news">
            {flagInWords(flag)}
          </Notice>
        ))}
        {others.map((other) => (
          <a
            key={other.result.id}
            href={classHref(page.id, { view: "work", result: other.result.id })}
          >
            {t`Their other result, of ${{ day: formatDay(other.day) }}`}
          </a>
        ))}
        {cameAsLink && (
          <Fields>
            <Select
              label={t`Whose it is`}
              value={filing.pupil ?? ""}
              options={[
                ...(filing.pupil ? [] : [["", t`Not known`] as const]),
                ...currentPupils(page).map(
                  (pupil) => [pupil.id, pupil.name] as const,
                ),
              ]}
              onChange={(pupil) =>
                own.run(() =>
                  ask("fileResults", { class: page.id, pupil, results: [id] }),
                )
              }
            />
          </Fields>
        )}
        {own.notice}
        <Actions>
          <Action kind="primary" href={back}>{t`Back to the grid`}</Action>
          {cameAsLink && (
            <Action onClick={() => own.open("remove")}>
              <Trash2 size={18} />
              {t`Remove`}
            </Action>
          )}
        </Actions>
      </Card>
      {!(opened instanceof Refusal) && "parts" in opened && (
        <Replays parts={opened.parts} games={opened.games} />
      )}
      {own.dialog && (
        <Confirm
          question={t`Remove this result?`}
          yes={t`Remove`}
          onYes={() => own.run(remove)}
          onClose={own.close}
        >
          <p>{t`It stays out, even if its link is added again, unless you bring it back then.`}</p>
        </Confirm>
      )}
    </>
  );
}

export function ResultPage({
  id,
  page,
  grid,
}: GridProps & { readonly id: string }): ReactElement {
  return (
    <Desk load={() => ask("result", { class: page.id, result: id })}>
      {(result, own: Clerk<"remove">) => (
        <Result {...{ page, grid, result, own }} />
      )}
    </Desk>
  );
}
