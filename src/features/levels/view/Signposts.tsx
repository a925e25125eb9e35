import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import styles from "./Levels.module.css";

function signposts(): [who: string, what: string, href: string][] {
  return [
    [t`Aged 7 to 13?`, t`Begin the Journey`, "#/journey"],
    [t`New to touch typing?`, t`Start the course`, "#/courses/own/home-1"],
    [t`Quick already?`, t`Take a test`, "#/test"],
    [t`Teaching a class?`, t`Set a lesson`, "#/teach"],
    [t`Began elsewhere?`, t`Use a resume code`, "#/resume"],
  ];
}

/** Where each kind of first-time visitor should go. */
export function Signposts(): ReactElement {
  return (
    // Taking the focus would pause the round, and move the link from under the pointer.
    <nav
      className={styles.signposts}
      aria-label={t`Ways to begin`}
      data-fades
      onMouseDown={(event) => event.preventDefault()}
    >
      {signposts().map(([who, what, href]) => (
        <a key={href} href={href}>
          {who} <b>{what}</b>
        </a>
      ))}
    </nav>
  );
}
