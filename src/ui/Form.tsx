import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Field } from "./Field";

interface FormProps {
  readonly className?: string;
  readonly onSubmit: (form: HTMLFormElement) => void;
  readonly children: ReactNode;
}

/** It is sent nowhere. React's own `action` would also reset its fields. */
export function Form({
  className,
  onSubmit,
  children,
}: FormProps): ReactElement {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(event.currentTarget);
      }}
    >
      {children}
    </form>
  );
}

interface TextFieldProps extends Omit<ComponentProps<"input">, "onChange"> {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** One line of text, in whichever direction it runs. */
export function TextField({
  label,
  onChange,
  ...input
}: TextFieldProps): ReactElement {
  return (
    <Field label={label}>
      <input
        type="text"
        dir="auto"
        {...input}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}
