import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { useAtom } from "@xstate/store-react";
import { Flag } from "lucide-react";
import { useEffect, type ReactElement, type ReactNode } from "react";
import { featureAt, features } from "../../../../play/catalog";
import { closedPaths } from "../../../../play/commands";
import type { Feature } from "../../../../play/feature";
import { Action } from "../../../../ui/Action";
import { DeadEnd } from "../../../../ui/DeadEnd";
import { Notice } from "../../../../ui/Notice";
import type { SyncActor } from "../../machines/sync";
import type { Timetable } from "../../model/answers";
import { joinRace } from "../../network/races";
import styles from "./Frame.module.css";

interface ClassRulesProps {
  readonly sync: SyncActor;
  readonly path: string;
  readonly children: ReactNode;
}

function RaceCall({ call }: Pick<Timetable, "call">): ReactElement | undefined {
  const seat = call?.seat;
  if (call?.kind !== "race" || seat === undefined) return undefined;
  return (
    <div className={styles.banner} role="status">
      <b>{t`Your class is racing.`}</b>
      <Action onClick={() => joinRace(call.room, seat)}>
        <Flag size={18} />
        {t`Join the race`}
      </Action>
    </div>
  );
}

function reasonToShut(
  path: string,
  settings: Timetable["settings"] | undefined,
  all: readonly Feature[],
): string | false {
  const game = featureAt(path, all)?.game;
  const isGame = game !== undefined && !game.isUnlisted;
  return settings?.hasGames === false &&
    (isGame || ["/games", "/arcade"].includes(path))
    ? t`Your teacher has closed the games for now.`
    : settings?.layout && path === "/layouts"
      ? t`Your teacher has chosen the layout for your class.`
      : path === "/profiles" &&
        t`While you are signed in, this browser is yours alone. Sign out to reach its profiles.`;
}

/** What a sign-in, or a pupil's class, changes about any screen. */
export function ClassRules({
  sync,
  path,
  children,
}: ClassRulesProps): ReactElement {
  const { settings, call } =
    useSelector(sync, ({ context }) => context.timetable) ?? {};
  const all = useAtom(features);
  const whyShut = reasonToShut(path, settings, all);
  useEffect(() => {
    closedPaths.set({ has: (other) => !!reasonToShut(other, settings, all) });
    return (): void => closedPaths.set(new Set());
  }, [settings, all]);
  return (
    <>
      {!path.startsWith("/rooms/") && <RaceCall call={call} />}
      {path === "/settings" && settings?.rule && (
        <Notice kind="news">{t`Your teacher has chosen the rule for wrong keys.`}</Notice>
      )}
      {path === "/settings" && settings?.age && (
        <Notice kind="news">{t`Your teacher has chosen the age band for your class.`}</Notice>
      )}
      {path === "/settings" && (settings?.language ?? settings?.layout) && (
        <Notice kind="news">{t`Your teacher has chosen the language typed for your class.`}</Notice>
      )}
      {whyShut ? <DeadEnd title={t`Not just now`} cause={whyShut} /> : children}
    </>
  );
}
