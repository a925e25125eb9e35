import type { ReactElement } from "react";
import { Notice } from "./Notice";

/** Wherever results are added to the gradebook. */
export function ResultsRefused(): ReactElement {
  return (
    <Notice>
      Nothing was added: this browser’s storage is full or switched off. Free
      some space, and try again.
    </Notice>
  );
}
