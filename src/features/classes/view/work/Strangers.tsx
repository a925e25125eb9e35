import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Select } from "../../../../ui/Field";
import { Aside, Card } from "../../../../ui/Page";
import { Row, Rows } from "../../../../ui/Rows";
import { effortInBrief } from "../../../assignments/view/brief";
import { dotted } from "../../../gradebook/view/entryInWords";
import { classHref } from "../../address";
import { ask } from "../../network/ask";
import { currentPupils } from "../class/props";
import type { GridProps } from "./props";
import { shownTitle } from "../../../assignments/view/shownTitle";

/** Results that came as links, and whose names do not settle whose they are. */
export function Strangers({
  page,
  grid,
  clerk,
}: GridProps): ReactElement | false {
  const strangers = grid.sheet.pupils.filter(({ isOnRoster }) => !isOnRoster);
  const options = currentPupils(page).map(
    ({ id, name }) => [id, name] as const,
  );
  return (
    strangers.length > 0 && (
      <Card>
        <h2>{t`Who is this?`}</h2>
        <Aside>{t`Say whose each is. If it is someone new, add their name to the roster, and it finds them.`}</Aside>
        <Rows>
          {strangers.map(({ key, name, entries }) => (
            <Row
              key={key}
              asks
              name={name}
              note={entries.map(({ column, result }) => (
                <a
                  key={result.id}
                  href={classHref(page.id, { view: "work", result: result.id })}
                >
                  {dotted([
                    shownTitle(column.title),
                    effortInBrief(result.mark),
                  ])}{" "}
                </a>
              ))}
            >
              <Select
                label={t`Whose it is`}
                value=""
                options={[["", t`Not known`], ...options]}
                onChange={(pupil) =>
                  clerk.run(() =>
                    ask("fileResults", {
                      class: page.id,
                      pupil,
                      results: entries.map(({ result }) => result.id),
                    }),
                  )
                }
              />
            </Row>
          ))}
        </Rows>
      </Card>
    )
  );
}
