import type { ReactElement } from "react";
import { withAlias, withPupil } from "../../../engine/gradebook/classes";
import type { SchoolClass } from "../../../engine/gradebook/records";
import type { Doubt } from "../../../engine/gradebook/sheet";
import { Action } from "../../../ui/Action";
import { countOf } from "../../../ui/figures/format";
import { Card } from "../../../ui/Page";
import { Row, Rows } from "../../../ui/Rows";

export type ChangeClass = (change: (group: SchoolClass) => SchoolClass) => void;

interface DoubtsProps {
  readonly doubts: readonly Doubt[];
  readonly onChange: ChangeClass;
}

const ASKED_AT_ONCE = 5;

export function Doubts({ doubts, onChange }: DoubtsProps): ReactElement | null {
  if (doubts.length === 0) return null;
  return (
    <Card>
      <h2>
        Who is this?
        {doubts.length > ASKED_AT_ONCE && ` (${doubts.length} to settle)`}
      </h2>
      <Rows>
        {doubts.slice(0, ASKED_AT_ONCE).map(({ pupil, perhaps }) => (
          <Row
            key={pupil.key}
            name={pupil.name}
            note={`Typed as the name on ${countOf(pupil.entries.length, "result")}`}
          >
            {perhaps.map(({ key, name }) => (
              <Action
                key={key}
                onClick={() =>
                  onChange((group) => withAlias(group, name, pupil.name))
                }
              >
                <span>
                  It is <bdi>{name}</bdi>
                </span>
              </Action>
            ))}
            <Action
              onClick={() => onChange((group) => withPupil(group, pupil.name))}
            >
              Someone else
            </Action>
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
