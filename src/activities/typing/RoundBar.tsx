import { Keyboard, KeyboardOff, RotateCcw } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { changeSettings, settings } from "../../browser/storage/settings";
import { useStore } from "../../browser/store";
import { Action } from "../../ui/Action";
import styles from "./TypingRound.module.css";

interface RoundBarProps {
  readonly caption: string;
  readonly title: string;
  readonly hasKeyboard: boolean;
  readonly onRestart: () => void;
  /** The live figures. */
  readonly children: ReactNode;
}

export function RoundBar({
  caption,
  title,
  hasKeyboard,
  onRestart,
  children,
}: RoundBarProps): ReactElement {
  const isHidden = useStore(settings).keyboard === "hidden";
  return (
    <div className={styles.bar}>
      <header className={styles.heading}>
        <p>{caption}</p>
        <h1 dir="auto">{title}</h1>
      </header>
      <div className={styles.dials}>{children}</div>
      <div className={styles.tools}>
        <span data-restart>
          <Action kind="quiet" onClick={onRestart}>
            <RotateCcw size={16} />
            Restart
          </Action>
        </span>
        {hasKeyboard && (
          <Action
            kind="quiet"
            label={isHidden ? "Show the keyboard" : "Hide the keyboard"}
            onClick={() =>
              changeSettings({ keyboard: isHidden ? "fading" : "hidden" })
            }
          >
            {isHidden ? <Keyboard size={18} /> : <KeyboardOff size={18} />}
          </Action>
        )}
      </div>
    </div>
  );
}
