import { plural, t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import {
  DoorClosed,
  DoorOpen,
  Flag,
  IdCard,
  Megaphone,
  Presentation,
  QrCode,
  Users,
} from "lucide-react";
import { useEffect, useEffectEvent, type ReactElement } from "react";
import { MINUTE } from "../../../../core/time";
import { queryOf, useHash } from "../../../../platform/address";
import { Action, Actions } from "../../../../ui/Action";
import { ignoreSecondClick } from "../../../../ui/doubleClick";
import { Notice } from "../../../../ui/Notice";
import { Aside } from "../../../../ui/Page";
import { classHref } from "../../address";
import { rosterOf } from "../../model/rosters";
import { ask } from "../../network/ask";
import { startRace } from "../../network/races";
import shared from "../Classes.module.css";
import type { ClassProps } from "./props";
import { Tiles } from "./Tiles";

function Door({ page, clerk }: ClassProps): ReactElement {
  const isOpen = page.doorOpenFor > 0;
  const lookAgain = useEffectEvent(clerk.refresh);
  useEffect(() => {
    const timer = isOpen
      ? setTimeout(lookAgain, Math.min(page.doorOpenFor, MINUTE))
      : undefined;
    return (): void => clearTimeout(timer);
  }, [page, isOpen]);
  return (
    <Action
      onClick={() =>
        clerk.run(() => ask("moveDoor", { class: page.id, isOpen: !isOpen }))
      }
    >
      {isOpen ? <DoorOpen size={18} /> : <DoorClosed size={18} />}
      {isOpen ? t`Shut the door` : t`Open the door`}
    </Action>
  );
}

function Code({ page }: ClassProps): ReactElement {
  const minutes = Math.ceil(page.doorOpenFor / MINUTE);
  return (
    <div>
      <b className={shared.code} data-testid="class-code">
        {page.code.toUpperCase()}
      </b>
      <Aside>
        {minutes > 0
          ? plural(minutes, {
              one: "The door shuts in # minute.",
              other: "The door shuts in # minutes.",
            })
          : t`Only cards work while the door is shut.`}
      </Aside>
    </div>
  );
}

function CallNews({
  page: { id, call },
  clerk,
}: ClassProps): ReactElement | undefined {
  return (
    call && (
      <div className={shared.bar}>
        <p>
          {call.kind === "race" ? (
            <a
              href={`#/rooms/${call.room}`}
            >{t`The class is called to room ${{ code: call.room }}.`}</a>
          ) : (
            t`The class is called to ${{ lesson: call.title }}.`
          )}
        </p>
        <Action
          kind="quiet"
          onClick={() =>
            clerk.run(() => ask("callClass", { class: id, call: null }))
          }
        >
          {t`End the call`}
        </Action>
      </div>
    )
  );
}

export function LiveTab(props: ClassProps): ReactElement {
  const { page, clerk, watch } = props;
  const isProjected = queryOf(useHash()).has("projector");
  const isDown = useSelector(watch, (now) => now.matches("down"));
  const ofClass = { class: page.id };
  if (isProjected)
    return (
      <>
        <div className={shared.bar}>
          <Code {...props} />
          <Action
            kind="quiet"
            href={classHref(page.id)}
          >{t`Leave the projector view`}</Action>
        </div>
        <Tiles {...props} isProjected />
      </>
    );
  return (
    <>
      <div className={shared.bar} onClickCapture={ignoreSecondClick}>
        <Code {...props} />
        <Actions>
          <Door {...props} />
          <Action
            onClick={() =>
              clerk.run(async () => {
                await ask("moveDoor", { ...ofClass, isOpen: true });
                return { kind: "code" };
              })
            }
          >
            <QrCode size={18} />
            {t`Show the code`}
          </Action>
          <Action
            onClick={() =>
              clerk.run(async () => ({
                kind: "cards",
                cards: await ask("cards", ofClass),
              }))
            }
          >
            <IdCard size={18} />
            {t`Cards`}
          </Action>
        </Actions>
      </div>
      <CallNews {...props} />
      <Tiles {...props} isProjected={false} />
      {isDown && (
        <Notice kind="news">{t`The live view has lost its line to the server, and is trying again.`}</Notice>
      )}
      <Actions>
        <Action onClick={() => clerk.open({ kind: "call" })}>
          <Megaphone size={18} />
          {t`Everyone to a lesson`}
        </Action>
        <Action onClick={() => clerk.run(() => startRace(page.id))}>
          <Flag size={18} />
          {t`Start a race`}
        </Action>
        <Action href={classHref(page.id, { projector: "" })}>
          <Presentation size={18} />
          {t`Projector view`}
        </Action>
        <Action
          onClick={() => clerk.open({ kind: "roster", before: rosterOf(page) })}
        >
          <Users size={18} />
          {t`Name and roster`}
        </Action>
      </Actions>
    </>
  );
}
