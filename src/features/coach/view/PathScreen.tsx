import { plural, t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { PartyPopper } from "lucide-react";
import type { ReactElement } from "react";
import { Flow } from "../../../platform/actors/Flow";
import { Action, Actions } from "../../../ui/Action";
import { Page } from "../../../ui/Page";
import { pathMachine, type PathActor } from "../machines/path";
import { isOldSpeedDue, oldSpeed, todayOn } from "../model/path";
import { celebrationOn } from "./celebration";
import { Milestones } from "./Milestones";
import styles from "./Path.module.css";
import { PathForm } from "./PathForm";
import { TodayCard } from "./TodayCard";

export function CoachPath({
  actor,
}: {
  readonly actor: PathActor;
}): ReactElement | null {
  const { day, history } = useSelector(actor, ({ context }) => context);
  const isFormOpen = useSelector(actor, (now) => now.matches("form"));

  if (isFormOpen) {
    return (
      <Page
        title={t`A path to your target`}
        lead={t`Name a speed, and the coach plans ten minutes a day to get you there.`}
      >
        <PathForm
          target={history?.path}
          onSet={(target) => actor.send({ type: "setTarget", target })}
          onCancel={() => actor.send({ type: "cancel" })}
        />
      </Page>
    );
  }
  if (history === undefined) return null;

  const { path, rounds } = history;
  const celebration = celebrationOn(day, history);
  const hasOldSpeed = path.looksAtKeys && oldSpeed(path, rounds) !== undefined;
  return (
    <Page
      title={t`Your path to ${plural({ target: path.targetWpm }, { one: "# word", other: "# words" })} a minute`}
    >
      {celebration && (
        <p role="status" className={styles.news}>
          <PartyPopper size={28} />
          <b>{celebration}</b>
        </p>
      )}
      <TodayCard
        {...todayOn(path, rounds, day)}
        looksAtKeys={path.looksAtKeys}
      />
      <Milestones {...history} />
      <Actions>
        <Action
          onClick={() => actor.send({ type: "edit" })}
        >{t`Change my target`}</Action>
        {hasOldSpeed &&
          (isOldSpeedDue(path, rounds) ? (
            <Action onClick={() => actor.send({ type: "keepOldSpeed" })}>
              {t`Keep my old speed as it is`}
            </Action>
          ) : (
            <Action onClick={() => actor.send({ type: "remeasure" })}>
              {t`Measure my old speed again`}
            </Action>
          ))}
      </Actions>
    </Page>
  );
}

export function PathScreen(): ReactElement {
  return (
    <Flow logic={pathMachine}>{(actor) => <CoachPath actor={actor} />}</Flow>
  );
}
