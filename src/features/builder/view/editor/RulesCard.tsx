import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import {
  FASTEST_KPH,
  hasDataEntry,
  type Assignment,
  type Form,
} from "../../../assignments/model/assignment";
import { isDay } from "../../../../core/days";
import { Check, Field, Fields, Select } from "../../../../ui/Field";
import { NumberField } from "../../../../ui/NumberField";
import { Card } from "../../../../ui/Page";
import { TargetFields } from "../../../../ui/TargetFields";
import { FormField } from "./FormField";
import { ruleOptions } from "./ruleOptions";

interface RulesCardProps {
  readonly assignment: Assignment;
  readonly onChange: (change: Partial<Assignment>) => void;
  readonly onForm: (form: Form | undefined) => void;
}

export function RulesCard({
  assignment,
  onChange,
  onForm,
}: RulesCardProps): ReactElement {
  const { rule, blur, keyboard, games, targets, due, form } = assignment;
  const { kph, ...forTyping } = targets;
  const options = ruleOptions();
  return (
    <Card>
      <h2>
        <Trans>Rules</Trans>
      </h2>
      <Fields>
        <TargetFields
          targets={targets}
          onChange={(changed) => onChange({ targets: { ...changed, kph } })}
        />
        {hasDataEntry(assignment) && (
          <Field label={t`Target net keystrokes an hour`}>
            <NumberField
              label={t`Target net keystrokes an hour`}
              value={kph}
              least={1}
              most={FASTEST_KPH}
              onChange={(speed) =>
                onChange({ targets: { ...forTyping, kph: speed } })
              }
              onClear={() => onChange({ targets: forTyping })}
            />
          </Field>
        )}
        <Select
          label={t`At a wrong key`}
          value={rule}
          options={options.rule}
          onChange={(chosen) => onChange({ rule: chosen })}
        />
        <Select
          label={t`Keyboard on screen`}
          value={keyboard}
          options={options.keyboard}
          onChange={(chosen) => onChange({ keyboard: chosen })}
        />
        <Select
          label={t`On clicking away`}
          value={blur}
          options={options.blur}
          onChange={(chosen) => onChange({ blur: chosen })}
        />
        <Field label={t`Due date`}>
          <input
            type="date"
            max="9999-12-31"
            defaultValue={due}
            onChange={({ target }) =>
              onChange({ due: isDay(target.value) ? target.value : undefined })
            }
          />
        </Field>
      </Fields>
      <Check
        label={t`Offer a game once it is done`}
        isOn={games}
        onChange={(isOn) => onChange({ games: isOn })}
      />
      <FormField form={form} onChange={onForm} />
    </Card>
  );
}
