import { useId, type ReactElement } from "react";
import { changeSettings, settings } from "../../browser/storage/settings";
import { useStore } from "../../browser/store";
import type { Settings } from "../../engine/history/settings";
import { FASTEST_GOAL, SLOWEST_GOAL } from "../../engine/pace/goal";
import { NumberField } from "../../ui/NumberField";
import styles from "./Choice.module.css";

type Name = Exclude<keyof Settings, "version" | "goalWpm">;

interface ChoiceProps<Setting extends Name> {
  readonly name: Setting;
  readonly label: string;
  readonly help?: string;
  readonly options: Readonly<Record<Settings[Setting], string>>;
}

export function Choice<Setting extends Name>(
  props: ChoiceProps<Setting>,
): ReactElement {
  const { name, label, help, options } = props;
  const chosen = useStore(settings)[name];
  const id = useId();
  return (
    <div className={styles.choice} role="radiogroup" aria-labelledby={id}>
      <div>
        <b id={id}>{label}</b>
        {help !== undefined && <p>{help}</p>}
      </div>
      <div className={styles.options}>
        {Object.entries<string>(options).map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              onChange={() => changeSettings({ [name]: value })}
            />
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}

export function FixedGoal(): ReactElement | null {
  const { goal, goalWpm } = useStore(settings);
  if (goal !== "fixed") return null;
  return (
    <div className={styles.choice}>
      <b>Fixed goal, in words a minute</b>
      <NumberField
        label="Fixed goal, in words a minute"
        value={goalWpm}
        least={SLOWEST_GOAL}
        most={FASTEST_GOAL}
        onChange={(speed) => changeSettings({ goalWpm: speed })}
      />
    </div>
  );
}
