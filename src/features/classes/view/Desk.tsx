import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import type { ReactElement, ReactNode } from "react";
import { Flow } from "../../../platform/actors/Flow";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Notice } from "../../../ui/Notice";
import { deskMachine, type DeskActor, type Task } from "../machines/desk";
import type { SchoolReason } from "../model/reasons";
import { explainSchool } from "./reasons";

/** The `desk` actor, with the types of one screen. */
export interface Clerk<Dialog = never> {
  readonly dialog: Dialog | undefined;
  readonly isBusy: boolean;
  readonly open: (dialog: Dialog) => void;
  readonly close: () => void;
  readonly run: (task: Task<Dialog>) => void;
  readonly refresh: () => void;
  /** Says why the last task failed, or why what is shown may be old. */
  readonly notice: ReactNode;
}

interface DeskProps<Value, Dialog> {
  /** It is read once: give the desk a new `key` to show something else. */
  readonly load: () => Promise<Value>;
  /** What stands in where there is nothing to show. Left out, it is a notice. */
  readonly ifRefused?: (reason: SchoolReason) => ReactNode;
  readonly children: (value: Value, clerk: Clerk<Dialog>) => ReactNode;
}

function noticeOf(reason: SchoolReason | undefined): ReactNode {
  return reason && <Notice>{explainSchool(reason)}</Notice>;
}

export function deadEndOf(reason: SchoolReason): ReactElement {
  return (
    <DeadEnd title={t`This cannot be opened`} cause={explainSchool(reason)} />
  );
}

export function Served<Value, Dialog>({
  actor,
  ifRefused = noticeOf,
  children,
}: Omit<DeskProps<Value, Dialog>, "load"> & {
  readonly actor: DeskActor;
}): ReactNode {
  const shown = useSelector(actor, ({ context }) => context.shown);
  const dialog = useSelector(actor, ({ context }) => context.dialog);
  const trouble = useSelector(
    actor,
    ({ context }) => context.taskTrouble ?? context.trouble,
  );
  const isBusy = useSelector(actor, (now) => now.matches({ task: "working" }));
  if (shown === undefined) return trouble && ifRefused(trouble);
  return children(shown.value as Value, {
    dialog: dialog as Dialog | undefined,
    isBusy,
    open: (next) => actor.send({ type: "open", dialog: next }),
    close: () => actor.send({ type: "close" }),
    run: (task) => actor.send({ type: "do", task }),
    refresh: () => actor.send({ type: "refresh" }),
    notice: noticeOf(trouble),
  });
}

export function Desk<Value, Dialog = never>({
  load,
  ...drawing
}: DeskProps<Value, Dialog>): ReactElement {
  return (
    <Flow logic={deskMachine} input={{ load }}>
      {(actor) => <Served actor={actor} {...drawing} />}
    </Flow>
  );
}
