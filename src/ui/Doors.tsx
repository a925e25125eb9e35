import type { ReactElement, ReactNode } from "react";
import styles from "./Doors.module.css";

export interface Door {
  readonly picture: ReactNode;
  readonly title: string;
  readonly caption: ReactNode;
  readonly href: string;
}

/** Places to go, side by side. */
export function Doors({
  doors,
}: {
  readonly doors: readonly Door[];
}): ReactElement {
  return (
    <ul className={styles.doors}>
      {doors.map(({ picture, title, caption, href }) => (
        <li key={href}>
          <a href={href}>
            <span className={styles.picture} aria-hidden>
              {picture}
            </span>
            <b>
              <bdi>{title}</bdi>
            </b>
            <span className={styles.caption}>{caption}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
