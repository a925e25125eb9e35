import { useEffect, useMemo, type ReactElement } from "react";
import { Phrase } from "../../../activities/lyrics/Phrase";
import { wantFontFor } from "../../../browser/fonts";
import type { GameStep } from "../../../engine/assignments/gameSteps";
import { pagesOf } from "../../../engine/lyrics/pages";
import { companionsFor } from "../../../engine/lyrics/song";
import { Aside } from "../../../ui/Page";
import styles from "./Preview.module.css";

/** How a game's step opens. */
export function GamePreview({
  step: { song, difficulty },
}: {
  readonly step: GameStep;
}): ReactElement {
  const [page] = useMemo(() => pagesOf(song), [song]);
  useEffect(() => wantFontFor(song.lang), [song]);
  if (page === undefined) return <Aside>The song will be here.</Aside>;
  return (
    <div className={styles.phrase}>
      <Phrase
        key={song.title + difficulty}
        song={song}
        page={page}
        cursor={0}
        lines={companionsFor(song, difficulty)}
        isMasked={difficulty !== "whole"}
      />
    </div>
  );
}
