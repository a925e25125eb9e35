import { useMemo, type ReactElement } from "react";
import { LyricsGame } from "../../../activities/lyrics/LyricsGame";
import { LyricsResult } from "../../../activities/lyrics/LyricsResult";
import { lyricsPlan, USUAL_MANNER } from "../../../activities/lyrics/plan";
import type { SetGame } from "./setGame";

export function SongTask({
  step,
  filing,
  ending,
  ...framing
}: SetGame<"song">): ReactElement {
  const plan = useMemo(
    () =>
      lyricsPlan(
        step.song,
        { ...USUAL_MANNER, difficulty: step.difficulty },
        filing,
      ),
    [step, filing],
  );
  return (
    <LyricsGame
      {...framing}
      plan={plan}
      result={(round) => <LyricsResult round={round} {...ending(round)} />}
    />
  );
}
