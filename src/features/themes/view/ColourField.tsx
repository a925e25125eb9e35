import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import { readColour } from "../model/colour";
import styles from "./Themes.module.css";

interface ColourFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (colour: string) => void;
}

/** A colour to pick, or to type in hex. */
export function ColourField(props: ColourFieldProps): ReactElement {
  const { label, value, onChange } = props;
  const [typed, setTyped] = useState<string>();
  const isUnread = typed !== undefined && readColour(typed) === undefined;
  return (
    <div className={styles.colour}>
      <label>
        <input
          type="color"
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
        {label}
      </label>
      <input
        type="text"
        dir="ltr"
        aria-label={t`${label}, in hex`}
        aria-invalid={isUnread}
        spellCheck={false}
        autoCapitalize="off"
        value={typed ?? value}
        onChange={({ target }) => {
          setTyped(target.value);
          const colour = readColour(target.value);
          if (colour) onChange(colour);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </div>
  );
}
