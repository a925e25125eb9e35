import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import styles from "./Action.module.css";

interface FilePickerProps {
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly onPick: (files: [File, ...File[]]) => void;
  readonly children: ReactNode;
}

/** A file input, drawn as a button. A file can be dropped on it too. */
export function FilePicker({
  accept,
  multiple,
  onPick,
  children,
}: FilePickerProps): ReactElement {
  return (
    <label className={clsx(styles.action, styles.plain, styles.picker)}>
      {children}
      <input
        type="file"
        title=""
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          // Choosing the same file again, once it is mended, must count as a change.
          target.value = "";
          if (first !== undefined) onPick([first, ...others]);
        }}
      />
    </label>
  );
}
