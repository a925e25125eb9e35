import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState, type ReactElement } from "react";
import { USUAL_MANNER, type Manner } from "../plan";
import { useHasVoice } from "../../../platform/speech";
import { loadGameProgress } from "../../../platform/storage/games";
import type { Track } from "../files/tracks";
import { useStored } from "../../../platform/storage/useStored";
import type { Difficulty, Song } from "../model/formats";
import { difficultiesOf, hasTimes, textOf } from "../model/song";
import { Refusal } from "../../../core/refusal";
import { shortened } from "../../../core/typing/title";
import { Action, Actions } from "../../../ui/Action";
import { formatCount, formatPercent } from "../../../i18n/format";
import { Notice } from "../../../ui/Notice";
import { Aside, Card } from "../../../ui/Page";
import { Segments } from "../../../ui/Segments";
import { Stars } from "../../../ui/Stars";
import { songHref } from "../address";
import { bestIn } from "../storage/bests";
import { optionsFor, readManner, SPEEDS } from "../manner";
import styles from "./Songs.module.css";
import { difficultyName, nothingToHear } from "./words";

interface MannerCardProps {
  readonly id: string;
  readonly song: Song;
  readonly track: Track | undefined;
}

const PHRASES_SHOWN = 4;
const WATCHED = ["games"] as const;

/** A song's opening, the ways to play it, and the best score for the one that is chosen. */
export function MannerCard({ id, song, track }: MannerCardProps): ReactElement {
  const [manner, setManner] = useState(() => {
    const asked = readManner(location.hash, song, undefined);
    return asked instanceof Refusal ? USUAL_MANNER : asked;
  });
  const hasVoice = useHasVoice(song.lang);
  const [bests] = useStored(loadGameProgress, WATCHED);
  const best = bests && bestIn(bests, song, manner);
  const change = (part: Partial<Manner>): void =>
    setManner({ ...manner, ...part });
  const isByEar = manner.difficulty === "ear";

  return (
    <Card className={styles.choices}>
      <div className={styles.opening} lang={song.lang || undefined}>
        {song.phrases.slice(0, PHRASES_SHOWN).map((steps, index) => (
          <p key={index} dir="auto">
            {shortened(textOf(steps), 60)}
          </p>
        ))}
      </div>
      <Segments
        label={t`Difficulty`}
        value={manner.difficulty}
        onChange={(difficulty) => change({ difficulty })}
        options={
          Object.fromEntries(
            difficultiesOf(song).map((one) => [one, difficultyName(one)]),
          ) as Record<Difficulty, string>
        }
      />
      <Actions>
        {hasTimes(song) && (
          <Segments
            label={t`Timing`}
            value={manner.isInRhythm ? "rhythm" : "untimed"}
            options={{ untimed: t`Untimed`, rhythm: t`In rhythm` }}
            onChange={(timing) => change({ isInRhythm: timing === "rhythm" })}
          />
        )}
        {(track !== undefined ||
          manner.isInRhythm ||
          (isByEar && hasVoice)) && (
          <Segments
            label={t({ message: "Speed", context: "of a song" })}
            value={`${manner.speed}×`}
            options={Object.fromEntries(
              SPEEDS.map((speed) => [
                `${speed}×`,
                t`${{ share: formatPercent(speed, 0) }} speed`,
              ]),
            )}
            onChange={(speed) => change({ speed: parseFloat(speed) })}
          />
        )}
      </Actions>
      {isByEar && !track && !hasVoice ? (
        <Notice kind="news">{nothingToHear()}</Notice>
      ) : (
        <Action kind="primary" href={songHref("play", id, optionsFor(manner))}>
          <Trans>Play</Trans>
        </Action>
      )}
      <Aside>
        {best ? (
          <>
            {t`Your best this way is ${{ score: formatCount(best.score) }}.`}{" "}
            <Stars earned={best.stars} size={16} />
          </>
        ) : (
          t`You have no score this way yet.`
        )}
      </Aside>
    </Card>
  );
}
