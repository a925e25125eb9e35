import { t } from "@lingui/core/macro";
import { type ReactElement } from "react";
import { changeSettings, settings } from "../../../platform/storage/settings";
import { useAtom } from "@xstate/store-react";
import { FASTEST_GOAL, SLOWEST_GOAL } from "../../../core/pace/goal";
import { Action } from "../../../ui/Action";
import { Check } from "../../../ui/Field";
import { NumberField } from "../../../ui/NumberField";
import { Segments } from "../../../ui/Segments";
import styles from "./Choice.module.css";
import { SETTING_NAMES, type ChoiceName } from "./names";

interface ChoiceProps {
  readonly name: ChoiceName;
  readonly help?: string;
}

export function Choice({ name, help }: ChoiceProps): ReactElement {
  const { label, options } = SETTING_NAMES[name]();
  const chosen = useAtom(settings)[name];
  return (
    <div className={styles.choice} data-setting={name}>
      <div>
        <b>{label}</b>
        {help !== undefined && <p>{help}</p>}
      </div>
      <Segments<string>
        label={label}
        value={chosen}
        options={options}
        onChange={(value) => changeSettings({ [name]: value })}
      />
    </div>
  );
}

export function FixedGoal(): ReactElement | null {
  const { goal, goalWpm } = useAtom(settings);
  if (goal !== "fixed") return null;
  return (
    <div className={styles.choice}>
      <b>{t`Fixed goal, in words a minute`}</b>
      <NumberField
        label={t`Fixed goal, in words a minute`}
        value={goalWpm}
        least={SLOWEST_GOAL}
        most={FASTEST_GOAL}
        onChange={(speed) => changeSettings({ goalWpm: speed })}
      />
    </div>
  );
}

const LIVE_FIGURES = [
  "liveTime",
  "liveSpeed",
  "liveAccuracy",
  "liveProgress",
  "livePace",
] as const;

export function LiveFigureChecks(): ReactElement {
  const chosen = useAtom(settings);
  return (
    <div className={styles.choice}>
      <div>
        <b>{t`Live figures`}</b>
        <p>{t`A pause and a result show your figures.`}</p>
      </div>
      <div className={styles.checks} role="group" aria-label={t`Live figures`}>
        {LIVE_FIGURES.map((name) => (
          <Check
            key={name}
            label={SETTING_NAMES[name]().label}
            isOn={chosen[name] === "shown"}
            onChange={(isOn) =>
              changeSettings({ [name]: isOn ? "shown" : "hidden" })
            }
          />
        ))}
      </div>
    </div>
  );
}

interface DoorwayProps {
  readonly label: string;
  readonly help: string;
  readonly href: string;
  readonly children: string;
}

/** A setting that has a screen of its own. */
export function Doorway({
  label,
  help,
  href,
  children,
}: DoorwayProps): ReactElement {
  return (
    <div className={styles.choice}>
      <div>
        <b>{label}</b>
        <p>{help}</p>
      </div>
      <Action href={href}>{children}</Action>
    </div>
  );
}
