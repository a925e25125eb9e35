import { announce } from "../../../browser/announce";
import { now } from "../../../browser/clock";
import { watchRound } from "../../../browser/round/useRoundReading";
import { hasVoice, speak } from "../../../browser/speech";
import { settings } from "../../../browser/storage/settings";
import { createStore } from "../../../browser/store";
import { phaseOf, type RoundActor } from "../../../engine/round/machine";
import { asPlanned } from "../plan";
import { bearings, lineFor } from "./lines";

const repeats = createStore(undefined);

/** Has the place in the text said again, as the Up arrow does. */
export function askAgain(): void {
  repeats.set(undefined);
}

const RATES = { slow: 0.8, usual: 1, fast: 1.5 };

/** The result's own words are its screen's, and are drawn just after the round ends. */
function withResult(figures: string): string {
  const round = document.querySelector('[data-state="level-complete"]');
  const [heading, onward] = ["h2", "[data-primary]"].map((part) =>
    round?.querySelector(part)?.textContent.replace(/Enter$/, ""),
  );
  return [
    heading && `${heading}.`,
    figures,
    onward && `Press Enter for: ${onward}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Tells a typing round to a screen reader, or in the browser's own voice, until the returned function is called. */
export function narrate(actor: RoundActor): () => void {
  let hush: (() => void) | undefined;
  let last = "";

  function say(line: string): void {
    const { speech, speechRate } = settings.get();
    const { isDictated } = asPlanned(actor.getSnapshot().context).plan;
    if ((speech === "voice" || isDictated) && hasVoice("en"))
      hush = speak(line, "en", RATES[speechRate]);
    else if (speech !== "off" || isDictated) announce(line);
  }

  function follow(): void {
    const snapshot = actor.getSnapshot();

    const round = asPlanned(snapshot.context);
    const phase = phaseOf(snapshot);
    const line = lineFor(round, phase, now(), settings.get().speechBy);
    // The same words for another key are news.
    const moment = `${round.state.attempts} ${round.state.place.cursor} ${line}`;
    if (moment === last) return;
    last = moment;
    if (phase === "level-complete")
      setTimeout(() => moment === last && say(withResult(line)));
    else if (line !== "") say(line);
  }

  function repeat(): void {
    say(bearings(asPlanned(actor.getSnapshot().context)));
  }

  function repeatOnArrow({ key, target }: KeyboardEvent): void {
    const isInPlay = ["playing", "idle"].includes(phaseOf(actor.getSnapshot()));
    if (key === "ArrowUp" && isInPlay && target instanceof HTMLTextAreaElement)
      repeat();
  }

  const stopWatching = watchRound(actor, follow);
  const stopRepeating = repeats.subscribe(repeat);
  follow();
  addEventListener("keydown", repeatOnArrow);
  return (): void => {
    last = "";
    stopWatching();
    stopRepeating();
    removeEventListener("keydown", repeatOnArrow);
    hush?.();
    announce("");
  };
}
