import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import type { ReactElement } from "react";
import { Flow } from "../../../platform/actors/Flow";
import { isSignedIn } from "../../../platform/storage/profiles";
import { Notice } from "../../../ui/Notice";
import { TeachPage } from "../../builder/view/TeachPage";
import { gradebookMachine, type GradebookActor } from "../machines/gradebook";
import { markingMachine } from "../machines/marking";
import { AddResults } from "./AddResults";
import { ClassBar } from "./ClassBar";
import { ClassCollisions } from "./ClassCollisions";
import { ClassSheet } from "./ClassSheet";
import { RoomResults } from "./RoomResults";

export function rosterNews(changed: number): string {
  return plural(changed, {
    one: "The roster is saved, with # pupil renamed or taken off.",
    other: "The roster is saved, with # pupils renamed or taken off.",
  });
}

export function GradebookPage({
  gradebook,
}: {
  readonly gradebook: GradebookActor;
}): ReactElement | undefined {
  const book = useSelector(gradebook, ({ context }) => context.book);
  const sheet = useSelector(gradebook, ({ context }) => context.sheet);
  if (!book || !sheet) return undefined;
  const shown = { gradebook, book };
  const { unread, group } = book;
  // These two tell only of results outside the class, and need not each go through those in it.
  const results = book.results.filter(
    ({ filing }) => filing.class !== group.id,
  );
  const outside = { gradebook, book: { ...book, results } };
  return (
    <TeachPage
      title={t`Gradebook`}
      lead={
        isSignedIn() ? (
          <Trans>
            It is yours alone, and follows your sign-in. Signed-in pupils’ work
            is under <a href="#/teach/classes">Classes</a>.
          </Trans>
        ) : (
          <Trans>
            It is kept in this browser, and in your{" "}
            <a href="#/progress">backups</a>.
          </Trans>
        )
      }
    >
      <ClassBar {...shown} />
      <ClassCollisions {...shown} />
      <Flow logic={markingMachine}>
        {(marking) => <AddResults {...outside} marking={marking} />}
      </Flow>
      <RoomResults {...outside} />
      {unread > 0 && (
        <Notice>
          <Plural
            value={unread}
            one="Left out: # result, damaged or from a newer Keystride."
            other="Left out: # results, damaged or from a newer Keystride."
          />
        </Notice>
      )}
      <ClassSheet {...shown} sheet={sheet} />
    </TeachPage>
  );
}

export function GradebookScreen(): ReactElement {
  return (
    <Flow logic={gradebookMachine} input={{ rosterNews }}>
      {(gradebook) => <GradebookPage gradebook={gradebook} />}
    </Flow>
  );
}
