import { plural, t } from "@lingui/core/macro";
import { strToU8, zipSync } from "fflate";
import type { ReactElement } from "react";
import { listOf } from "../../../../i18n/phrases";
import { today } from "../../../../platform/clock";
import { download } from "../../../../platform/download";
import { Select } from "../../../../ui/Field";
import { Card } from "../../../../ui/Page";
import { Row, Rows } from "../../../../ui/Rows";
import { dotted } from "../../../gradebook/view/entryInWords";
import type { Named } from "../../model/answers";
import { ask } from "../../network/ask";
import { byName } from "../order";
import { ExportAndErase, type SchoolProps } from "./people";

/** A zip of the class's own file, and a backup for each pupil. */
async function exportClass({ id, name }: Named): Promise<undefined> {
  const group = await ask("exportClass", { class: id });
  const files = { "class.json": strToU8(JSON.stringify(group)) };
  for (const [at, pupil] of group.pupils.entries()) {
    const backup = await ask("exportPerson", { person: pupil.id });
    const plainName = pupil.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");
    Object.assign(files, {
      [`${at + 1} ${plainName}.json`]: strToU8(JSON.stringify(backup)),
    });
  }
  download(`${name} ${today()}.zip`, zipSync(files), "application/zip");
}

export function AllClasses({
  school: { classes, staff },
  clerk,
}: SchoolProps): ReactElement | false {
  const teachers = byName(staff);
  return (
    classes.length > 0 && (
      <Card>
        <h2>{t`Classes`}</h2>
        <Rows>
          {byName(classes).map((group) => {
            const { id, name } = group;
            const own = teachers.filter((one) =>
              group.teachers.includes(one.id),
            );
            const erasing = {
              name,
              warning: t`All its pupils go, with their typing and results, and leave their devices when those next connect.`,
              erase: (): Promise<undefined> => ask("eraseClass", { class: id }),
            };
            return (
              <Row
                key={id}
                asks
                name={name}
                note={dotted([
                  listOf(own.map((one) => one.name)),
                  plural(
                    { count: group.pupils },
                    { one: "# pupil", other: "# pupils" },
                  ),
                  group.isArchived && t`Archived`,
                ])}
              >
                {teachers.length > 1 && (
                  <Select
                    label={t`Hand it to`}
                    value=""
                    options={[
                      ["", ""],
                      ...teachers.map((one) => [one.id, one.name] as const),
                    ]}
                    onChange={(teacher) =>
                      clerk.run(() => ask("handClass", { class: id, teacher }))
                    }
                  />
                )}
                <ExportAndErase
                  clerk={clerk}
                  erasing={erasing}
                  save={() => exportClass(group)}
                />
              </Row>
            );
          })}
        </Rows>
      </Card>
    )
  );
}
