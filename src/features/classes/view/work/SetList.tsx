import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { formatDay } from "../../../../i18n/phrases";
import { useToday } from "../../../../platform/actors/today";
import { Action } from "../../../../ui/Action";
import { Aside, Card } from "../../../../ui/Page";
import { Row, Rows } from "../../../../ui/Rows";
import { dotted } from "../../../gradebook/view/entryInWords";
import { workHref } from "../../address";
import type { ClassPage, WorkSet } from "../../model/answers";
import { YEAR_SET } from "../../model/calendar";
import type { Audience } from "../../model/requests";
import { ask } from "../../network/ask";
import type { GridProps } from "./props";
import { shownTitle } from "../../../assignments/view/shownTitle";

export function audienceInWords(
  audience: Audience,
  { pupils }: ClassPage,
): string {
  if (audience.kind === "class") return t`The whole class`;
  if (audience.kind === "group") return t`Group: ${{ group: audience.group }}`;
  return (
    pupils.find(({ id }) => id === audience.pupil)?.name ??
    t`A pupil who has moved`
  );
}

/** Of the whole year, it lists only this week. */
export function SetList({
  page,
  grid,
  clerk,
}: GridProps): ReactElement | false {
  const today = useToday();
  const isListed = ({ id, from = today, due = today }: WorkSet): boolean =>
    !id.startsWith(YEAR_SET) || (from <= today && today <= due);
  const sets = grid.columns.flatMap(({ title, sets: own }) =>
    own.filter(isListed).map((set) => ({ ...set, title: shownTitle(title) })),
  );
  return (
    sets.length > 0 && (
      <Card>
        <h2>{t`What is set`}</h2>
        <Rows>
          {sets.map(({ id, assignment, title, audience, from, due }) => {
            const isLater = from !== undefined && from > today;
            const call = {
              kind: "lesson",
              title,
              href: workHref(assignment),
            } as const;
            return (
              <Row
                key={id}
                asks
                name={title}
                note={dotted([
                  audienceInWords(audience, page),
                  isLater && t`from ${{ day: formatDay(from) }}`,
                  due && t`due ${{ day: formatDay(due) }}`,
                ])}
              >
                {audience.kind === "class" && !isLater && (
                  <Action
                    kind="quiet"
                    onClick={() =>
                      clerk.run(() =>
                        ask("callClass", { class: page.id, call }),
                      )
                    }
                  >
                    {page.call?.kind === "lesson" &&
                    page.call.href === call.href
                      ? t`Called`
                      : t`Everyone to it now`}
                  </Action>
                )}
                <Action
                  kind="quiet"
                  label={t`Take back ${title}`}
                  onClick={() =>
                    clerk.run(() =>
                      ask("withdrawWork", { class: page.id, set: id }),
                    )
                  }
                >
                  {t`Take back`}
                </Action>
              </Row>
            );
          })}
        </Rows>
        <Aside>{t`Taking work back keeps what has been handed in. To change a date, set it again.`}</Aside>
      </Card>
    )
  );
}
