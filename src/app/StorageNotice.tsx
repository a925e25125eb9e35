import { Download, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { today } from "../browser/clock";
import { download } from "../browser/download";
import { refusedSaves } from "../browser/storage/outbox";
import {
  storageTrouble,
  type StorageTrouble,
} from "../browser/storage/trouble";
import { useStore } from "../browser/store";
import { FORMAT_VERSION } from "../engine/history/version";
import { Action } from "../ui/Action";
import styles from "./App.module.css";

const MESSAGES: Readonly<Record<StorageTrouble, string>> = {
  refused:
    "Nothing is being saved: this browser’s storage is full or switched off. You can still type.",
  "text-refused":
    "There was no room to keep your text, so it and your place last only until this page closes. Your rounds are being saved.",
  newer:
    "Nothing is being saved: your data is from a newer Keystride, and is left as it is. Reload the page to update.",
};

// The full backup's code is fetched on demand, and the network may be what failed.
async function downloadUnsaved(): Promise<void> {
  const file = {
    format: "keystride-rounds",
    version: FORMAT_VERSION,
    saves: await refusedSaves(),
  };
  download(
    `keystride-${today()}.json`,
    JSON.stringify(file),
    "application/json",
  );
}

export function StorageNotice(): ReactElement | null {
  const trouble = useStore(storageTrouble);
  if (trouble === undefined) return null;
  return (
    <div
      className={styles.notice}
      onMouseDown={(event) => event.preventDefault()}
    >
      <TriangleAlert size={20} />
      <p role="alert">{MESSAGES[trouble]}</p>
      {trouble !== "text-refused" && (
        <Action onClick={() => void downloadUnsaved()}>
          <Download size={18} />
          Download my rounds
        </Action>
      )}
    </div>
  );
}
