import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Aside } from "../../../ui/Page";
import type { ArcadeStep } from "../model/formats";
import { keysNamedIn } from "../model/keys";
import styles from "./Arcade.module.css";
import type { Cabinet } from "./cabinet";

interface StepPreviewProps {
  readonly step: ArcadeStep;
  readonly cabinet: Cabinet;
}

export function StepPreview({ step, cabinet }: StepPreviewProps): ReactElement {
  const keys = keysNamedIn(step.keys).join(" ");
  return (
    <>
      <div className={styles.prize} aria-hidden>
        <cabinet.Poster />
      </div>
      <Aside>
        {keys === ""
          ? t`Each pupil plays at their own speed, on the keys that they have learned.`
          : t`Each pupil plays at their own speed, on these keys: ${keys}`}
      </Aside>
    </>
  );
}
