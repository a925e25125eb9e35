import type { ReactElement } from "react";

interface NumberFieldProps {
  readonly label: string;
  /** Left out, the field is empty and reads "other". */
  readonly value: number | undefined;
  readonly least: number;
  readonly most: number;
  /** Called on Enter or on leaving the field, and only with a whole number in range. */
  readonly onChange: (value: number) => void;
  /** With it, the field may be emptied, and then reads "none". */
  readonly onClear?: () => void;
}

export function NumberField({
  label,
  value,
  least,
  most,
  onChange,
  onClear,
}: NumberFieldProps): ReactElement {
  function commit(field: HTMLInputElement): void {
    if (field.value === "" && value !== undefined) onClear?.();
    if (
      field.value !== "" &&
      field.checkValidity() &&
      field.valueAsNumber !== value
    )
      onChange(field.valueAsNumber);
  }
  return (
    <input
      key={value}
      type="number"
      aria-label={label}
      title={`${label}, from ${least} to ${most}`}
      required={value !== undefined && !onClear}
      placeholder={onClear ? "none" : "other"}
      min={least}
      max={most}
      defaultValue={value}
      onBlur={({ currentTarget }) => commit(currentTarget)}
      onKeyDown={({ key, currentTarget }) =>
        key === "Enter" &&
        currentTarget.reportValidity() &&
        commit(currentTarget)
      }
    />
  );
}
