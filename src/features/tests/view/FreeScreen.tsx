import { plural, t } from "@lingui/core/macro";
import { useRef, useState, type ReactElement } from "react";
import type { RoundLabel } from "../../../core/history/save";
import type { Plan } from "../../../core/round/activity";
import type { RoundActor } from "../../../core/round/machine";
import { activeTime } from "../../../core/round/round";
import { ms, SECOND } from "../../../core/time";
import { wpm } from "../../../core/typing/figures";
import { formatClock, formatCount } from "../../../i18n/format";
import { formatDuration } from "../../../i18n/phrases";
import { now } from "../../../platform/clock";
import { settings } from "../../../platform/storage/settings";
import { Headline } from "../../../play/figures/Figures";
import { ClockDial, Dial } from "../../../play/round/Dial";
import { Panel } from "../../../play/round/Panel";
import { RoundBar } from "../../../play/round/RoundBar";
import { RoundFrame } from "../../../play/round/RoundFrame";
import { RoundHost } from "../../../play/round/RoundHost";
import { useRound } from "../../../play/round/useRound";
import { useRoundReading } from "../../../play/round/useRoundReading";
import { Action, Actions } from "../../../ui/Action";
import { Aside, TabTitle } from "../../../ui/Page";
import {
  freeTyping,
  MOST_CHARACTERS,
  type FreeState,
} from "../model/freeTyping";
import styles from "./FreeScreen.module.css";
import { useFreeKeys } from "./useFreeKeys";

/** It has no scribe, so nothing of it is kept. */
interface FreePlan extends Plan<undefined, FreeState, `${number}`> {
  /** As the learner's own material, a watching teacher is told only that they are typing. */
  readonly label: Pick<RoundLabel, "title" | "source">;
}

interface ActorProps {
  readonly actor: RoundActor<FreePlan>;
}

function freePlan(): FreePlan {
  return {
    activity: freeTyping,
    setup: undefined,
    pausesOnBlur: settings.get().blur === "pause",
    label: { title: t`Free typing`, source: { kind: "link", isOwn: true } },
  };
}

function speedOf({ characters, active }: FreeState): number {
  return wpm({ correct: characters, active });
}

function Time({ actor }: ActorProps): string {
  const seconds = useRoundReading(actor, (round, at) =>
    Math.floor(activeTime(round, at) / SECOND),
  );
  return formatClock(ms(seconds * SECOND));
}

function Speed({ actor }: ActorProps): string {
  useRoundReading(actor, (round, at) =>
    Math.floor(activeTime(round, at) / SECOND),
  );
  return formatCount(speedOf(actor.getSnapshot().context.state));
}

function FreeResult({ actor }: ActorProps): ReactElement {
  const { state } = actor.getSnapshot().context;
  const [value, time] = [speedOf(state), formatDuration(state.active)];
  const working = t`${plural({ characters: state.characters }, { one: "# character", other: "# characters" })} in ${time}, from the first key to the last. Five count as one word.`;
  const label = t`Words a minute`;
  const shown = formatCount(value);
  return (
    <div role="status">
      <Headline
        figures={[{ stat: "wpm", label, value, shown, working }]}
        leading={1}
      />
      <p>{working}</p>
    </div>
  );
}

function FreeRound({
  plan,
  onAgain,
}: {
  readonly plan: FreePlan;
  readonly onAgain: () => void;
}): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const { actor, phase, clock } = useRound(plan, field);
  useFreeKeys(actor, field);
  const isOver = phase === "level-complete";
  return (
    <RoundFrame
      {...{ phase, clock, field }}
      className={styles.round}
      onReturn={() => actor.send({ type: "resume", at: now() })}
    >
      <TabTitle>{plan.label.title}</TabTitle>
      <RoundBar
        caption={t`Speed only`}
        title={plan.label.title}
        tools={undefined}
        onRestart={onAgain}
      >
        <ClockDial face={clock} time={<Time actor={actor} />} />
        <Dial value={<Speed key={phase} actor={actor} />} label={t`WPM`} />
      </RoundBar>
      {isOver && (
        <Panel>
          <h2>{t`Test complete`}</h2>
          <FreeResult actor={actor} />
          <Actions>
            <Action kind="primary" onClick={onAgain}>{t`New test`}</Action>
            <Action href="#/test?seconds=30">{t`Take a 30-second test`}</Action>
          </Actions>
        </Panel>
      )}
      <textarea
        ref={field}
        className={styles.page}
        aria-label={t`Type anything`}
        placeholder={t`Type anything`}
        dir="auto"
        rows={isOver ? 3 : 8}
        readOnly={isOver}
        maxLength={MOST_CHARACTERS}
        autoCapitalize="none"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        // The frame would keep the mouse from placing the caret.
        onMouseDown={(event) => event.stopPropagation()}
      />
      {!isOver && (
        <Actions>
          <Action
            onClick={() =>
              clock === "waiting"
                ? field.current?.focus()
                : actor.send({ type: "stop", at: now() })
            }
          >
            {t`Finish`} <kbd>{t`Ctrl+Enter`}</kbd>
          </Action>
        </Actions>
      )}
      <Aside>
        {t`Nothing here is saved or sent, and it counts in no total or record. The page holds ${plural({ limit: MOST_CHARACTERS }, { one: "# character", other: "# characters" })}.`}
      </Aside>
    </RoundFrame>
  );
}

export function FreeScreen(): ReactElement {
  const [{ go, plan }, setGo] = useState(() => ({ go: 0, plan: freePlan() }));
  // Each go has a new field, so that Undo cannot bring back the last one's text.
  return (
    <RoundHost key={go} plan={plan}>
      <FreeRound
        plan={plan}
        onAgain={() => setGo({ go: go + 1, plan: freePlan() })}
      />
    </RoundHost>
  );
}
