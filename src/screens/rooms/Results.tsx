import { BookPlus, X } from "lucide-react";
import { useCallback, type ReactElement } from "react";
import { today } from "../../browser/clock";
import { loadBook, toKeep } from "../../browser/storage/book";
import { keepResults } from "../../browser/storage/teaching";
import { useStore } from "../../browser/store";
import { useLoaded } from "../../browser/useLoaded";
import type { Result } from "../../engine/assignments/result";
import { classFinder } from "../../engine/gradebook/classes";
import { markOf } from "../../engine/gradebook/mark";
import { sealResult } from "../../engine/links/resultLink";
import type { Placing, RoundView } from "../../engine/rooms/messages";
import { PODIUM } from "../../engine/rooms/placings";
import { Action, Actions } from "../../ui/Action";
import { Headline } from "../../ui/figures/Figures";
import { countOf, formatCount, formatPercent } from "../../ui/figures/format";
import { Notice } from "../../ui/Notice";
import { Aside, Card, TabTitle } from "../../ui/Page";
import { Row, Rows } from "../../ui/Rows";
import { Avatar } from "./Avatar";
import type { SceneProps } from "./Room";
import styles from "./Rooms.module.css";

type ResultsProps = SceneProps & {
  readonly round: RoundView;
  readonly placings: readonly Placing[];
};

/** Gives how many are there now, or undefined if the browser would not store them. */
async function addToGradebook(
  results: readonly Result[],
): Promise<{ readonly count?: number }> {
  const { group, classes } = await loadBook();
  const classOf = classFinder(group, classes);
  const kept = results.flatMap((sent) => {
    const result = { ...sent, day: today() };
    const [seal, mark] = [sealResult(result), markOf(result)];
    return seal && mark ? toKeep(seal, mark, classOf(mark.name)) : [];
  });
  return (await keepResults(group, kept)) === undefined
    ? {}
    : { count: kept.length };
}

function Added({
  results,
}: {
  readonly results: readonly Result[];
}): ReactElement | undefined {
  const added = useLoaded(
    useCallback(() => addToGradebook(results), [results]),
  );
  if (added === undefined) return undefined;
  if (added.count === undefined)
    return (
      <Notice>
        This browser would not store the results. Free some space, and try
        again.
      </Notice>
    );
  return (
    <Notice kind="news">
      Your{" "}
      <a href="#/teach/gradebook" target="_blank">
        gradebook
      </a>{" "}
      has {countOf(added.count, "result")} from this round.
    </Notice>
  );
}

function gainInWords({ gain }: Placing): string {
  return gain === undefined
    ? ""
    : `${Math.round(gain) < 0 ? "−" : "+"}${formatCount(Math.abs(gain))}`;
}

export function Results({
  view: { role, self, ranking },
  round,
  placings,
  connection,
}: ResultsProps): ReactElement {
  const reply = useStore(connection.reply);
  const isRace = round.kind === "race";
  const own = placings.find(({ player }) => player === self);
  const inBrief = ({ figure }: Placing): string =>
    `${formatCount(figure)} ${isRace ? "WPM" : "points"}`;
  return (
    <>
      <TabTitle>Results</TabTitle>
      <header>
        <h1 dir="auto">{round.title}</h1>
        <Aside>
          Room <span data-testid="room-code">{connection.code}</span>
          {role === "player" && " · The host will start the next round."}
        </Aside>
      </header>
      <Card className={styles.watching}>
        {ranking === "hidden" ? (
          <p>Well done, everyone. Each player has their own result.</p>
        ) : (
          <ol
            className={styles.podium}
            data-testid="podium"
            aria-label="Podium"
          >
            {placings.slice(0, PODIUM).map((placing) => (
              <li key={placing.player}>
                <Avatar
                  character={placing.character}
                  pose={placing.rank === 1 ? "streak" : "correct"}
                />
                <b>
                  <bdi>{placing.name}</bdi>
                </b>{" "}
                <span>
                  {(ranking === "gain" && gainInWords(placing)) ||
                    inBrief(placing)}
                </span>
              </li>
            ))}
          </ol>
        )}
        {own && (
          <>
            <Headline
              leading={2}
              figures={[
                {
                  stat: isRace ? "wpm" : "score",
                  label: isRace ? "Your words a minute" : "Your score",
                  value: own.figure,
                  shown: formatCount(own.figure),
                  working: "As the server scored it, on the room’s clock.",
                },
                {
                  stat: "accuracy",
                  label: "Your accuracy",
                  value: own.accuracy,
                  shown: formatPercent(own.accuracy),
                  working: "Right, out of all that you tried.",
                },
              ]}
            />
            <p>
              {own.rank !== undefined &&
                `You are number ${own.rank} of ${round.players.length}. `}
              {own.gain !== undefined &&
                `That is ${gainInWords(own)} on your last round.`}
            </p>
          </>
        )}
        {role === "host" && (
          <Actions>
            <Action
              kind="primary"
              onClick={() => connection.send({ kind: "lobby" })}
            >
              Next round
            </Action>
            <Action onClick={() => connection.send({ kind: "collect" })}>
              <BookPlus size={18} />
              Add to the gradebook
            </Action>
          </Actions>
        )}
        {reply?.kind === "results" ? (
          <Added results={reply.results} />
        ) : (
          role === "host" && (
            <Aside>
              The next round replaces these results, so add them first if you
              want them.
            </Aside>
          )
        )}
      </Card>
      {role === "host" && (
        <Card>
          <h2>The whole class (only you see this)</h2>
          <Rows>
            {placings.map((placing) => (
              <Row
                key={placing.player}
                name={`${placing.rank}. ${placing.name}`}
                note={[
                  inBrief(placing),
                  formatPercent(placing.accuracy),
                  gainInWords(placing),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              >
                {placing.player !== self && (
                  <Action
                    kind="quiet"
                    label={`Remove ${placing.name}`}
                    onClick={() =>
                      connection.send({
                        kind: "remove",
                        player: placing.player,
                      })
                    }
                  >
                    <X size={16} />
                  </Action>
                )}
              </Row>
            ))}
          </Rows>
        </Card>
      )}
    </>
  );
}
