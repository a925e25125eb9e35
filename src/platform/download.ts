import { withoutIsolates } from "../core/isolates";

/** Safari reads the file some time after the click. */
const KEPT_FOR = 60_000;

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = withoutIsolates(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}
