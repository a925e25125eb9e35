import {
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from "react";
import { createPortal } from "react-dom";
import styles from "./Dialog.module.css";

interface DialogProps {
  readonly label: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is drawn. While it is, printing the page prints only this. */
export function Dialog({
  label,
  onClose,
  children,
}: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // One that is only taken off the page would not give the focus back.
    return (): void => dialog?.close();
  }, []);
  return createPortal(
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-label={label}
      onClose={onClose}
    >
      {children}
    </dialog>,
    document.body,
  );
}

/** Closing it through the element gives the focus back to whatever had it. */
export function closeDialog(): void {
  document.querySelector("dialog")?.close();
}
