import { ChevronLeft, Download, Pencil, Trash2 } from "lucide-react";
import { useEffect, useMemo, useState, type ReactElement } from "react";
import type { ListedSong } from "../../activities/lyrics/library";
import {
  DIFFICULTY_NAMES,
  USUAL_MANNER,
  type Manner,
} from "../../activities/lyrics/plan";
import { goTo } from "../../browser/address";
import { download } from "../../browser/download";
import { wantFontFor } from "../../browser/fonts";
import { useHasVoice } from "../../browser/speech";
import { loadStandings } from "../../browser/storage/games";
import { keepSong, removeSong } from "../../browser/storage/songs";
import { useStore } from "../../browser/store";
import { useLoaded } from "../../browser/useLoaded";
import type { Song } from "../../engine/lyrics/formats";
import { difficultiesOf, hasTimes, textOf } from "../../engine/lyrics/song";
import { toStepFiles } from "../../engine/lyrics/stepFiles";
import { toLrc } from "../../engine/lyrics/times";
import { Refusal } from "../../engine/refusal";
import { shortened } from "../../engine/typing/title";
import { Action, Actions } from "../../ui/Action";
import { Confirm } from "../../ui/Confirm";
import { formatCount } from "../../ui/figures/format";
import { Notice } from "../../ui/Notice";
import { Aside, Card, Page } from "../../ui/Page";
import { Segments } from "../../ui/Segments";
import { Stars } from "../../ui/Stars";
import { SONG_LIST, songHref, tracks } from "./address";
import { bestIn } from "./bests";
import { factsOf } from "./facts";
import { NOTHING_TO_HEAR, optionsFor, readManner, SPEEDS } from "./manner";
import { PlayAlong } from "./PlayAlong";
import styles from "./Songs.module.css";

const PHRASES_SHOWN = 4;

function Exports({ song }: { readonly song: Song }): ReactElement {
  const files = useMemo(() => toStepFiles(song), [song]);
  const timed = hasTimes(song)
    ? [
        {
          name: files[0]?.name.replace(/steps\.txt$/, "lrc") ?? "",
          text: toLrc(song),
        },
      ]
    : [];
  return (
    <Card>
      <h2>Export as step files</h2>
      <div className={styles.files}>
        {[...files, ...timed].map(({ name, text }) => (
          <Action
            key={name}
            kind="quiet"
            onClick={() => download(name, text, "application/octet-stream")}
          >
            <Download size={16} />
            <bdi>{name}</bdi>
          </Action>
        ))}
      </div>
    </Card>
  );
}

export function SongPage({
  id,
  song: first,
  credit,
}: ListedSong): ReactElement {
  const [song, setSong] = useState(first);
  const [manner, setManner] = useState(() => {
    const asked = readManner(location.hash, song, undefined);
    return asked instanceof Refusal ? USUAL_MANNER : asked;
  });
  const [isRemoving, setIsRemoving] = useState(false);
  const track = useStore(tracks).get(id);
  const hasVoice = useHasVoice(song.lang);
  const standings = useLoaded(loadStandings);
  const best = standings && bestIn(standings, song, manner);
  const change = (part: Partial<Manner>): void =>
    setManner({ ...manner, ...part });
  const isByEar = manner.difficulty === "ear";
  useEffect(() => wantFontFor(song.lang), [song]);

  return (
    <Page
      title={song.title}
      lead={[credit, factsOf(song)].filter(Boolean).join(" · ")}
      tools={
        <>
          <Action kind="quiet" href={SONG_LIST}>
            <ChevronLeft size={16} />
            All songs
          </Action>
          <Action kind="quiet" href={songHref("edit", id)}>
            <Pencil size={16} />
            Edit
          </Action>
          {credit === undefined && (
            <Action kind="quiet" onClick={() => setIsRemoving(true)}>
              <Trash2 size={16} />
              Remove
            </Action>
          )}
        </>
      }
    >
      <Card className={styles.choices}>
        <div className={styles.opening} lang={song.lang || undefined}>
          {song.phrases.slice(0, PHRASES_SHOWN).map((steps, index) => (
            <p key={index} dir="auto">
              {shortened(textOf(steps), 60)}
            </p>
          ))}
        </div>
        <Segments
          label="Difficulty"
          value={manner.difficulty}
          onChange={(difficulty) => change({ difficulty })}
          options={
            Object.fromEntries(
              difficultiesOf(song).map((one) => [one, DIFFICULTY_NAMES[one]]),
            ) as typeof DIFFICULTY_NAMES
          }
        />
        <Actions>
          {hasTimes(song) && (
            <Segments
              label="Timing"
              value={manner.isInRhythm ? "rhythm" : "untimed"}
              options={{ untimed: "Untimed", rhythm: "In rhythm" }}
              onChange={(timing) => change({ isInRhythm: timing === "rhythm" })}
            />
          )}
          {(track !== undefined ||
            manner.isInRhythm ||
            (isByEar && hasVoice)) && (
            <Segments
              label="Speed"
              value={`${manner.speed}×`}
              options={Object.fromEntries(
                SPEEDS.map((speed) => [`${speed}×`, `${100 * speed}% speed`]),
              )}
              onChange={(speed) => change({ speed: parseFloat(speed) })}
            />
          )}
        </Actions>
        {isByEar && !track && !hasVoice ? (
          <Notice kind="news">{NOTHING_TO_HEAR}</Notice>
        ) : (
          <Action
            kind="primary"
            href={songHref("play", id, optionsFor(manner))}
          >
            Play
          </Action>
        )}
        <Aside>
          {best ? (
            <>
              Your best this way is {formatCount(best.score)}.{" "}
              <Stars earned={best.stars} size={16} />
            </>
          ) : (
            "You have no score this way yet."
          )}
        </Aside>
      </Card>
      <div className={styles.pair}>
        <PlayAlong
          id={id}
          song={song}
          track={track}
          onTimed={(timed) => {
            setSong(timed);
            void keepSong(id, timed);
          }}
        />
        <Exports song={song} />
      </div>
      {isRemoving && (
        <Confirm
          question="Remove this song?"
          yes="Remove it"
          onYes={() => void removeSong(id).then(() => goTo(SONG_LIST))}
          onClose={() => setIsRemoving(false)}
        >
          <p>
            Export its step files first if you may want it again. Your rounds
            stay under Progress.
          </p>
        </Confirm>
      )}
    </Page>
  );
}
