import { t } from "@lingui/core/macro";
import { createAtom, useAtom, type Atom } from "@xstate/store-react";
import { useEffect, type ReactElement } from "react";
import { figurePanels } from "../../../play/typing/panels/fetched";
import styles from "./Levels.module.css";
import type * as OwnWays from "./ownWays";

export type Signpost = [who: string, what: string, href: string];

/** Fetched after the round's own panels, which wait for a key or for a second. */
export const ownWays: Atom<typeof OwnWays | undefined> = createAtom<
  typeof OwnWays | undefined
>(undefined);

function signposts(ways: typeof OwnWays | undefined): Signpost[] {
  return [
    ways?.firstSignpost() ?? [
      t`Aged 7 to 13?`,
      t`Begin the Journey`,
      "#/journey",
    ],
    [t`New to touch typing?`, t`Start the course`, "#/courses/own/home-1"],
    [t`Quick already?`, t`Take a test`, "#/test"],
    [t`Teaching a class?`, t`Set a lesson`, "#/teach"],
    [t`Began elsewhere?`, t`Use a resume code`, "#/resume"],
  ];
}

/** Where each kind of first-time visitor should go. */
export function Signposts(): ReactElement {
  const [panels, ways] = [useAtom(figurePanels), useAtom(ownWays)];
  useEffect(() => {
    if (panels)
      import("./fetchWays")
        .then((own) => own.default())
        .then(
          (fetched) => ownWays.set(fetched),
          () => undefined,
        );
  }, [panels]);
  return (
    // Taking the focus would pause the round, and move the link from under the pointer.
    <nav
      className={styles.signposts}
      aria-label={t`Ways to begin`}
      data-fades
      onMouseDown={(event) => event.preventDefault()}
    >
      {signposts(ways).map(([who, what, href]) => (
        <a key={href} href={href}>
          {who} <b>{what}</b>
        </a>
      ))}
    </nav>
  );
}
