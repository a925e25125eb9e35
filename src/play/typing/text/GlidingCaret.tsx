import { useLayoutEffect, useRef, type ReactElement } from "react";
import styles from "./Text.module.css";

/** Follows the next character at each render. It costs a frame's work while it moves. */
export function GlidingCaret(): ReactElement {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const caret = ref.current;
    const sheet = caret?.parentElement;
    const character = sheet?.querySelector("[data-next]");
    if (!caret || !sheet) return;
    caret.hidden = !character;
    if (!character) return;
    caret.dir = character.parentElement?.dir ?? "";
    const next = character.getBoundingClientRect();
    const origin = sheet.getBoundingClientRect();
    // eslint-disable-next-line lingui/no-unlocalized-strings -- a style
    caret.style.translate = `${next.left - origin.left}px ${next.top - origin.top}px`;
    caret.style.width = `${next.width}px`;
    caret.style.height = `${next.height}px`;
  });
  return <span ref={ref} className={styles.caret} />;
}
