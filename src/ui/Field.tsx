import type { ReactElement, ReactNode } from "react";
import styles from "./Field.module.css";

interface FieldProps {
  readonly label: string;
  readonly children: ReactNode;
}

/** A control with its label above it. */
export function Field({ label, children }: FieldProps): ReactElement {
  return (
    <label className={styles.field}>
      <span>{label}</span>
      {children}
    </label>
  );
}

/** Controls side by side, on as many lines as they need. */
export function Fields({
  children,
}: {
  readonly children: ReactNode;
}): ReactElement {
  return <div className={styles.fields}>{children}</div>;
}

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, name: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>(
  props: SelectProps<Value>,
): ReactElement {
  const { label, value, options, onChange } = props;
  return (
    <Field label={label}>
      <select
        aria-label={label}
        value={value}
        onChange={({ target }) => onChange(target.value as Value)}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface CheckProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Check({ label, isOn, onChange }: CheckProps): ReactElement {
  return (
    <label className={styles.check}>
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}
