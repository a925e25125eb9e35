import { t } from "@lingui/core/macro";
import { RotateCcw } from "lucide-react";
import { useAtom } from "@xstate/store-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import { Action } from "../../ui/Action";
import styles from "./RoundBar.module.css";
import { settings } from "../../platform/storage/settings";
import { IfPossible } from "../../ui/WhenReady";

const TagsInForce = lazy(() => import("../tags/TagsInForce"));

interface RoundBarProps {
  readonly caption: string;
  readonly title: string;
  /** They stand after Restart. */
  readonly tools: ReactNode;
  readonly onRestart: (() => void) | undefined;
  /** The live figures. */
  readonly children: ReactNode;
}

export function RoundBar({
  caption,
  title,
  tools,
  onRestart,
  children,
}: RoundBarProps): ReactElement {
  const hasTags = useAtom(settings).tags !== "";
  return (
    <div className={styles.bar}>
      <header className={styles.heading}>
        <p>
          {hasTags && (
            <IfPossible>
              <TagsInForce />
            </IfPossible>
          )}
          {caption}
        </p>
        <h1 dir="auto">{title}</h1>
      </header>
      <div className={styles.dials}>{children}</div>
      <div className={styles.tools}>
        {onRestart && (
          <span data-restart>
            <Action kind="quiet" onClick={onRestart}>
              <RotateCcw size={16} />
              {t`Restart`}
            </Action>
          </span>
        )}
        {tools}
      </div>
    </div>
  );
}
