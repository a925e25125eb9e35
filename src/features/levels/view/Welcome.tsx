import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { welcomeText } from "../../../play/typing/welcomeText";
import { FORMAT_VERSION } from "../../../core/history/version";
import { toPassage } from "../../../core/typing/passage";
import { goTo } from "../../../platform/address";
import { rememberPlace } from "../../../platform/storage/lastPlace";
import { Exercise } from "../../../play/typing/Exercise";
import { exerciseMachine } from "../../../play/typing/exerciseMachine";
import { typingPlan, type TypingPlan } from "../../../play/typing/plan";
import styles from "./Levels.module.css";
import { Signposts } from "./Signposts";

function welcomePlan(): TypingPlan {
  return typingPlan({
    passage: toPassage(welcomeText()),
    source: { kind: "welcome" },
    title: t`Welcome`,
    isUnpaced: true,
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
  return (
    <div className={styles.signposted}>
      <a className={styles.languages} href="#/settings" data-fades>
        {t`Another language?`} <b>{t`Change it`}</b>
      </a>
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
