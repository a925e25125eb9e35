import { t } from "@lingui/core/macro";
import { Volume2 } from "lucide-react";
import type { ReactElement } from "react";
import { asEnglish } from "../../../play/typing/asEnglish";
import { askAgain } from "../../../play/typing/narration/narrate";
import { Result } from "../../../play/typing/panels/Result";
import { typingPlan, type TypingPlan } from "../../../play/typing/plan";
import { Exercise } from "../../../play/typing/Exercise";
import { freshRandom } from "../../../platform/chance";
import { useHasVoice } from "../../../platform/speech";
import sentences from "../../../core/content/english/sentences.json";
import { dictationText } from "../../../core/tests/dictation";
import { FORMAT_VERSION } from "../../../core/history/version";
import { toPassage } from "../../../core/typing/passage";
import { Action } from "../../../ui/Action";
import { Notice } from "../../../ui/Notice";
import { Aside } from "../../../ui/Page";
import styles from "./Dictation.module.css";

function dictationPlan(): TypingPlan {
  const title = t`Dictation`;
  const plan = typingPlan({
    passage: toPassage(dictationText(sentences, freshRandom())),
    source: { kind: "dictation" },
    title,
    rule: "strict",
    keyboard: "hidden",
    isUnpaced: true,
    wayBack: {
      version: FORMAT_VERSION,
      kind: "text",
      caption: t`Type what you hear`,
      title,
      href: "#/dictation",
    },
  });
  return { ...plan, isDictated: true };
}

export function DictationScreen(): ReactElement {
  const hasVoice = useHasVoice("en");
  return (
    <div className={styles.dictation} data-dictated>
      <Exercise
        plan={dictationPlan}
        caption={asEnglish(t`Type what you hear`)}
        tip={t`No capitals or punctuation. Press Enter after each sentence.`}

        result={(round, again) => (
          <Result round={round} heading={t`Dictation complete`}>
            <Action kind="primary" onClick={again}>
              {t`New sentences`}
            </Action>
            <Action href="#/practise">{t`Other practice`}</Action>
          </Result>
        )}
      />
      {/* Taking the focus would pause the round. */}
      <div
        className={styles.help}
        onMouseDown={(event) => event.preventDefault()}
      >
        <Action onClick={askAgain}>
          <Volume2 size={20} />
          {t`Say it again`} <kbd aria-hidden>{t`Up arrow`}</kbd>
        </Action>
        <Aside>{t`A wrong key shows the right letter.`}</Aside>
        {!hasVoice && (
          <Notice kind="news">
            {t`This browser has no English voice of its own, so only a screen reader can dictate here. You can add a voice in the computer’s speech settings.`}
          </Notice>
        )}
      </div>
    </div>
  );
}
