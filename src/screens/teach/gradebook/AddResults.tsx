import { FileUp } from "lucide-react";
import {
  useRef,
  useState,
  type ClipboardEvent,
  type DragEvent,
  type ReactElement,
} from "react";
import { moveResults } from "../../../browser/storage/teaching";
import {
  LARGEST_PILE,
  pileIn,
  TOO_MUCH,
  type Pile,
} from "../../../browser/transfer/resultFiles";
import { Action, Actions } from "../../../ui/Action";
import { Field } from "../../../ui/Field";
import { countOf, formatCount } from "../../../ui/figures/format";
import { FilePicker } from "../../../ui/FilePicker";
import { Meter } from "../../../ui/Meter";
import { Notice } from "../../../ui/Notice";
import { Card } from "../../../ui/Page";
import type { Book } from "../../../browser/storage/book";
import { ResultsRefused } from "../../../ui/ResultsRefused";
import styles from "./Gradebook.module.css";
import { markAll, type Marking } from "./marking";

interface AddResultsProps {
  readonly book: Book;
  readonly onAdded: () => void;
}

/** The browser takes seconds to lay out a longer paste, so that is marked as it lands. */
const LONGEST_SHOWN = 500_000;
const MOST_LISTED = 200;

function News({
  added,
  found,
  problems,
  book,
  onAdded,
}: Marking & AddResultsProps): ReactElement {
  const { group, results } = book;
  const elsewhere = results.filter(
    (result) => found.has(result.id) && result.class !== group.id,
  );
  return (
    <>
      {added === undefined && <ResultsRefused />}
      {added !== undefined && found.size > 0 && (
        <Notice kind="news">
          Added {countOf(added, "result")}.
          {found.size > added &&
            ` ${formatCount(found.size - added)} had been added before.`}
          {elsewhere.length > 0 && (
            <>
              {" "}
              In another class: {formatCount(elsewhere.length)}.
              <Action
                kind="quiet"
                onClick={() => void moveResults(elsewhere, group).then(onAdded)}
              >
                <u>Move to {group.name}</u>
              </Action>
            </>
          )}
        </Notice>
      )}
      {problems.length > 0 && (
        <Notice>
          <ul>
            {problems.slice(0, MOST_LISTED).map((problem, index) => (
              <li key={index}>{problem}</li>
            ))}
            {problems.length > MOST_LISTED && (
              <li>And {formatCount(problems.length - MOST_LISTED)} more.</li>
            )}
          </ul>
        </Notice>
      )}
    </>
  );
}

export function AddResults({ book, onAdded }: AddResultsProps): ReactElement {
  const { group, classes } = book;
  const box = useRef<HTMLTextAreaElement>(null);
  const [state, setState] = useState<Marking | number>();

  async function add(piles: readonly Pile[]): Promise<Marking> {
    setState(0);
    const marking = await markAll(piles, [group, classes], setState);
    setState(marking);
    onAdded();
    return marking;
  }

  const pasted = (text: string): Pile[] => [
    { name: "Your paste", text: text.length > LARGEST_PILE ? TOO_MUCH : text },
  ];
  async function addPaste(): Promise<void> {
    const { added, problems } = await add(pasted(box.current?.value ?? ""));
    // With a problem, the text stays so that its lines can be found.
    if (box.current && added !== undefined && problems.length === 0)
      box.current.value = "";
  }

  function addHugePaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData("text");
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    void add(pasted(text));
  }

  const addFiles = (files: readonly File[]): void =>
    void Promise.all(files.map(pileIn)).then(add);
  function addDropped(event: DragEvent): void {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    addFiles([...event.dataTransfer.files]);
  }

  return (
    <div
      onDragOver={(event) =>
        event.dataTransfer.types.includes("Files") && event.preventDefault()
      }
      onDrop={addDropped}
    >
      <Card>
        <div className={styles.intake}>
          {" "}
          <Field label="Paste result links">
            <textarea
              ref={box}
              rows={2}
              spellCheck={false}
              placeholder="A whole email thread will do. Or drop your form’s spreadsheet, or pupils’ files, here."
              onPaste={addHugePaste}
            />
          </Field>
          <Actions>
            <Action onClick={() => void addPaste()}>Add results</Action>
            <FilePicker multiple onPick={addFiles}>
              <FileUp size={18} />
              Choose files
            </FilePicker>
          </Actions>
        </div>
        {typeof state === "number" && (
          <Meter
            role="progressbar"
            label="Marking"
            percent={Math.floor(state * 100)}
          />
        )}
        {typeof state === "object" && (
          <News {...state} book={book} onAdded={onAdded} />
        )}
      </Card>
    </div>
  );
}
