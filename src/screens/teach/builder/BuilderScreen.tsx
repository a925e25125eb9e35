import clsx from "clsx";
import {
  useCallback,
  useDeferredValue,
  useRef,
  useState,
  type ReactElement,
} from "react";
import { queryOf, useHash } from "../../../browser/address";
import { loadAssignments } from "../../../browser/storage/teaching";
import { useLoaded } from "../../../browser/useLoaded";
import {
  blankAssignment,
  LONGEST_NOTE,
  titleOf,
  type Assignment,
} from "../../../engine/assignments/assignment";
import { LONGEST_TITLE } from "../../../engine/typing/title";
import { Field } from "../../../ui/Field";
import { Card } from "../../../ui/Page";
import { builderHref, edited, freshAssignmentId, keepEdited } from "../edit";
import { ShareCard } from "../share/ShareCard";
import styles from "../Teach.module.css";
import { TeachPage } from "../TeachPage";
import { Preview } from "./Preview";
import { RulesCard } from "./RulesCard";
import { StepsCard } from "./StepsCard";

function Builder({ first }: { readonly first: Assignment }): ReactElement {
  const [assignment, setAssignment] = useState(first);
  // A file is read, or a number left, while other edits go on.
  const latest = useRef(first);
  // The preview and the link of a long text must not hold up the teacher's own typing.
  const settled = useDeferredValue(assignment);

  function change(part: Partial<Assignment>): void {
    const changed = { ...latest.current, ...part };
    latest.current = changed;
    setAssignment(changed);
    void keepEdited(changed);
    // From the first edit on, a reload comes back to it.
    if (assignment === first) location.replace(builderHref(changed.id));
  }

  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <Card>
          <Field label="Title">
            {" "}
            <input
              type="text"
              dir="auto"
              placeholder={titleOf(assignment)}
              maxLength={LONGEST_TITLE}
              value={assignment.title}
              onChange={({ target }) => change({ title: target.value })}
            />
          </Field>
          <Field label="Note to pupils">
            <textarea
              dir="auto"
              rows={2}
              maxLength={LONGEST_NOTE}
              value={assignment.note}
              onChange={({ target }) => change({ note: target.value })}
            />
          </Field>
        </Card>
        <StepsCard
          steps={assignment.steps}
          onChange={(steps) => change({ steps })}
        />
        <RulesCard assignment={assignment} onChange={change} />
      </div>
      <div className={clsx(styles.stack, styles.beside)}>
        {" "}
        <ShareCard assignment={settled} />
        <Preview assignment={settled} />
      </div>
    </div>
  );
}

async function loadAssignment(id: string): Promise<Assignment> {
  const kept = (await loadAssignments()).find((one) => one.id === id);
  return kept?.assignment ?? edited.get(id) ?? blankAssignment(id);
}

export function BuilderScreen(): ReactElement {
  const asked = queryOf(useHash()).get("id");
  // A new assignment keeps its id when its first edit puts that in the address.
  const [held, setHeld] = useState(() => ({
    asked,
    id: asked ?? freshAssignmentId(),
  }));
  if (held.asked !== asked)
    setHeld({ asked, id: asked ?? freshAssignmentId() });
  const { id } = held;
  const first = useLoaded(useCallback(() => loadAssignment(id), [id]));
  return (
    <TeachPage
      title="Build an assignment"
      lead={
        <>
          It is a link: pupils need no account. Or start from{" "}
          <a href="#/teach/assignments">a ready-made week</a>.
        </>
      }
    >
      {first && <Builder key={id} first={first} />}
    </TeachPage>
  );
}
