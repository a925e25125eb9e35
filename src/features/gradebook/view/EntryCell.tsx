import { Trans } from "@lingui/react/macro";
import { Check, TriangleAlert } from "lucide-react";
import { memo, type NamedExoticComponent, type ReactElement } from "react";
import type { Entry } from "../model/sheet";
import { resultHref } from "../../assignments/model/resultLink";
import { effortInBrief } from "../../assignments/view/brief";
import { entryInWords, flagInWords } from "./entryInWords";
import styles from "./Gradebook.module.css";

interface EntryCellProps {
  readonly entry: Entry | undefined;
}

function Cell({ entry }: EntryCellProps): ReactElement {
  if (entry === undefined)
    return (
      <td className={styles.missing}>
        <Trans>Not handed in</Trans>
      </td>
    );
  const { result, status, flags } = entry;
  return (
    <td data-status={flags.length > 0 ? "flagged" : status}>
      <a
        href={resultHref(result.seal)}
        title={flags.map(flagInWords).join(" ") || undefined}
      >
        {effortInBrief(result.mark)}
        {flags.length > 0 ? (
          <TriangleAlert size={16} className={styles.flagged} />
        ) : (
          status === "met" && <Check size={16} className={styles.met} />
        )}
        <small>{entryInWords(entry)}</small>
      </a>
    </td>
  );
}

/** One more result leaves all but a few cells as they were. */
export const EntryCell: NamedExoticComponent<EntryCellProps> = memo(Cell);
