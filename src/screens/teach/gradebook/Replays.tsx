import { useMemo, useState, type ReactElement } from "react";
import { JournalReview } from "../../../activities/typing/review/JournalReview";
import { journalOf, type Part } from "../../../engine/assignments/result";
import { titleFrom } from "../../../engine/typing/title";
import { Fields, Select } from "../../../ui/Field";

function nameOf({ task, text, script, from }: Part): string {
  return `Step ${task + 1}${from !== undefined ? ", in part" : ""}: ${titleFrom({ text, script, asides: [] })}`;
}

export function Replays({
  parts,
}: {
  readonly parts: readonly Part[];
}): ReactElement {
  const [chosen, setChosen] = useState(0);
  const journal = useMemo(
    () => parts[chosen] && journalOf(parts[chosen]),
    [parts, chosen],
  );
  return (
    <div>
      {parts.length > 1 && (
        <Fields>
          <Select
            label="Round to look at"
            value={String(chosen)}
            options={parts.map((part, index) => [String(index), nameOf(part)])}
            onChange={(index) => setChosen(Number(index))}
          />
        </Fields>
      )}
      {journal && <JournalReview key={chosen} {...journal} />}
    </div>
  );
}
