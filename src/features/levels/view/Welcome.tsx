import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import { welcomeText } from "../../../play/typing/welcomeText";
import { FORMAT_VERSION } from "../../../core/history/version";
import { toPassage } from "../../../core/typing/passage";
import { goTo } from "../../../platform/address";
import { rememberPlace } from "../../../platform/storage/lastPlace";
import { Exercise } from "../../../play/typing/Exercise";
import { exerciseMachine } from "../../../play/typing/exerciseMachine";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { typingPlan, type TypingPlan } from "../../../play/typing/plan";
import styles from "./Levels.module.css";
import { ownWays, Signposts } from "./Signposts";

function welcomePlan(): TypingPlan {
  return typingPlan({
    passage: toPassage(ownKeyboard.get()?.welcomeRest ?? welcomeText()),
    source: { kind: "welcome" },
    title: t`Welcome`,
    isUnpaced: true,
    // Opening a list would hide the text.
    blur: "continue",
  });
}

/** The welcome has no result of its own. */
const welcomeMachine = exerciseMachine.provide({
  actions: {
    followUp(): void {
      rememberPlace({ version: FORMAT_VERSION, kind: "levels" });
      goTo("#/levels/1");
    },
  },
});

export function Welcome(): ReactElement {
  const ways = useAtom(ownWays);
  return (
    <div className={styles.signposted}>
      <div className={styles.languages}>{ways && <ways.FirstChoices />}</div>
      <Exercise
        logic={welcomeMachine}
        plan={welcomePlan}
        caption={t`Learn to type without looking`}
        result={() => null}
      />
      <Signposts />
    </div>
  );
}
