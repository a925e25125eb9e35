import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { gameNamed } from "../../../core/catalog";
import type { StepEditorProps } from "../../../play/feature";
import { Check, Field, Fields } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { NumberField } from "../../../ui/NumberField";
import { LENGTH, MOST_KEYS, type ArcadeStep } from "../model/formats";
import type { ArcadeGame } from "../model/game";
import { isEnoughKeys } from "../model/keys";

export function StepEditor({
  step,
  onChange,
}: StepEditorProps<ArcadeStep>): ReactElement {
  const { kind, keys, length, isUntimed = false } = step;
  const { hasTimer } = (gameNamed(kind) as ArcadeGame).rules;
  const change = (part: Partial<ArcadeStep>): void =>
    onChange({ ...step, ...part });
  return (
    <>
      <Fields>
        <Field label={t`Keys to play with`}>
          <input
            type="text"
            dir="auto"
            value={keys}
            maxLength={MOST_KEYS}
            placeholder={t`Each pupil’s own`}
            autoCapitalize="none"
            spellCheck={false}
            onChange={({ target }) =>
              change({ keys: target.value.trimStart() })
            }
          />
        </Field>
        <Field label={t`Length, in keys`}>
          <NumberField
            label={t`Length, in keys`}
            value={length}
            {...LENGTH}
            onChange={(chosen) => change({ length: chosen })}
          />
        </Field>
      </Fields>
      {hasTimer && (
        <Check
          label={t`Untimed`}
          isOn={isUntimed}
          onChange={(isOn) => change({ isUntimed: isOn || undefined })}
        />
      )}
      {keys !== "" && !isEnoughKeys(keys) && (
        <Notice kind="news">
          {t`Give at least two different keys, or none for those that each pupil has learned.`}
        </Notice>
      )}
    </>
  );
}
