import { t } from "@lingui/core/macro";
import { Lock } from "lucide-react";
import type { ReactElement } from "react";
import { ms } from "../../../core/time";
import { formatDuration } from "../../../i18n/phrases";
import { JOURNEY } from "../content/words";
import type { GardenProgress } from "../model/formats";
import { CHAPTER_LENGTH } from "../model/journey";
import styles from "./Map.module.css";

type Kind = "locked" | "current" | "solved" | "untried";

function kindOf(progress: GardenProgress, level: number): Kind {
  if (level > progress.furthest) return "locked";
  if (level === progress.level) return "current";
  return progress.times[level] === undefined ? "untried" : "solved";
}

function labelOf(
  number: number,
  kind: Kind,
  word: string,
  time: string,
): string {
  switch (kind) {
    case "locked":
      return t`${number}: locked`;
    case "untried":
      return t`${number}: untried`;
    case "solved":
      return t`${number}: “${word}”, solved in ${time}`;
    case "current":
      return time
        ? t`${number}: current, “${word}”, solved in ${time}`
        : t`${number}: current`;
  }
}

interface WordGridProps {
  readonly progress: GardenProgress;
  readonly chapter: number;
  readonly onPlay: (level: number) => void;
}

export function WordGrid({
  progress,
  chapter,
  onPlay,
}: WordGridProps): ReactElement {
  return (
    <ol className={styles.grid} aria-label={t`Words`}>
      {Array.from({ length: CHAPTER_LENGTH }, (_, index) => {
        const level = chapter * CHAPTER_LENGTH + index;
        const [kind, best] = [kindOf(progress, level), progress.times[level]];
        const word = JOURNEY[level]?.[0] ?? "";
        const time = best === undefined ? "" : formatDuration(ms(best));
        return (
          <li key={level}>
            <button
              type="button"
              data-kind={kind}
              disabled={kind === "locked"}
              title={time ? t`“${word}”, solved in ${time}` : undefined}
              aria-label={labelOf(level + 1, kind, word, time)}
              onClick={() => onPlay(level)}
            >
              {level + 1}
              <small>
                {kind === "locked" && <Lock size={10} />}
                {kind === "current" && t`here`}
                {kind === "solved" && time}
              </small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
