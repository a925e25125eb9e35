import { plural, t } from "@lingui/core/macro";
import { Star } from "lucide-react";
import type { ReactElement } from "react";
import { MOST_STARS } from "../core/courses/stars";
import { useCaption } from "./captions";
import styles from "./Stars.module.css";

interface StarsProps {
  readonly earned: number;
  readonly size: number;
}

export function Stars({ earned, size }: StarsProps): ReactElement {
  const label = t`${earned} of ${plural({ most: MOST_STARS }, { one: "# star", other: "# stars" })}`;
  useCaption("reward", label);
  return (
    <span className={styles.stars} role="img" aria-label={label}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Star
          key={index}
          size={size}
          className={index < earned ? styles.earned : undefined}
        />
      ))}
    </span>
  );
}
