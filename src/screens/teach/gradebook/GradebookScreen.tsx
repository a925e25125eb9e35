import type { ReactElement } from "react";
import { useLatest } from "../../../browser/useLoaded";
import { countOf } from "../../../ui/figures/format";
import { Notice } from "../../../ui/Notice";
import { TeachPage } from "../TeachPage";
import { AddResults } from "./AddResults";
import { loadBook } from "../../../browser/storage/book";
import { ClassBar } from "./ClassBar";
import { ClassSheet } from "./ClassSheet";

export function GradebookScreen(): ReactElement | null {
  const [book, reload] = useLatest(loadBook);
  if (book === undefined) return null;
  return (
    <TeachPage
      title="Gradebook"
      lead={
        <>
          It is kept in this browser, and in your{" "}
          <a href="#/progress">backups</a>.
        </>
      }
    >
      <ClassBar book={book} onChanged={reload} />
      <AddResults book={book} onAdded={reload} />
      {book.unread > 0 && (
        <Notice>
          Left out: {countOf(book.unread, "result")}, damaged or from a newer
          Keystride.
        </Notice>
      )}
      <ClassSheet book={book} reload={reload} />
    </TeachPage>
  );
}
