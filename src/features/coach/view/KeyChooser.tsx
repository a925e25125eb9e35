import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import { languageOn } from "../../../core/layouts/language";
import { strokeFor } from "../../../core/layouts/layout";
import { offerUndo } from "../../../platform/undo";
import { Action, Actions } from "../../../ui/Action";
import { closeDialog, Dialog } from "../../../ui/Dialog";
import { Aside } from "../../../ui/Page";
import { nextStep, syllabusOf } from "../model/alphabet";
import type { Coach } from "../model/coach";
import { CODE_SIGNS, codeKeysOf } from "../model/codeKeys";
import type { KeyChoice } from "../model/keyChoice";
import { choicesOf, hasAll } from "../model/syllabus";
import { ownLanguage } from "../storage/ownCoach";
import styles from "./Coach.module.css";
import { keysInWords, shownKey } from "./keyNames";

interface KeyChooserProps {
  readonly coach: Coach;
  readonly onChoose: (choice: KeyChoice) => void;
  readonly onClose: () => void;
}

export function KeyChooser({
  coach,
  onChoose,
  onClose,
}: KeyChooserProps): ReactElement {
  const [chosen, setChosen] = useState(coach.chosen);
  const syllabus = syllabusOf(coach.alphabet);
  const step = nextStep(coach.alphabet);
  const { layout } = ownLanguage();
  const signs = Array.from(CODE_SIGNS).filter((sign) =>
    strokeFor(layout, sign),
  );
  const inUse = coach.alphabet.earned + codeKeysOf(coach);

  function choose(choice: KeyChoice): void {
    closeDialog();
    onChoose(choice);
  }

  /** Earned keys are never taken away, so this is the one way back. */
  function skip(kind: "next-step" | "every-key", news: string): void {
    choose({ kind });
    offerUndo(news, () => onChoose({ kind: "undo", before: coach }));
  }

  return (
    <Dialog label={t`Your keys`} onClose={onClose}>
      <h2>{t`Your keys`}</h2>
      <Aside>
        {t`Choose any keys to work on. Those with a dashed edge are not earned yet, and you may choose them too.`}
      </Aside>
      <div className={styles.choices}>
        {[...choicesOf(syllabus, languageOn(layout)), ...signs].map((keys) => (
          <button
            key={keys}
            type="button"
            aria-pressed={chosen.includes(keys)}
            data-earned={hasAll(inUse, keys) || undefined}
            onClick={() =>
              setChosen(
                chosen.includes(keys)
                  ? chosen.replace(keys, "")
                  : chosen + keys,
              )
            }
          >
            {keys === syllabus.capitals ? t`Capitals` : shownKey(keys)}
          </button>
        ))}
      </div>
      <Actions>
        {chosen !== "" && (
          <Action
            onClick={() => choose({ kind: "keys", keys: chosen })}
          >{t`Work on these`}</Action>
        )}
        <Action
          onClick={() => choose({ kind: "keys", keys: "" })}
        >{t`Let the coach choose`}</Action>
        {step !== undefined && (
          <>
            <Action
              onClick={() => skip("next-step", t`You have skipped ahead.`)}
            >
              {t`Skip ahead to ${{ keys: keysInWords(step, coach) }}`}
            </Action>
            <Action onClick={() => skip("every-key", t`You have every key.`)}>
              {t`Give me every key`}
            </Action>
          </>
        )}
      </Actions>
    </Dialog>
  );
}
