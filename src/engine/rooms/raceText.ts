import { Refusal } from "../refusal";
import { readPassage, type Passage } from "../typing/passage";
import { LONGEST_RACE } from "./messages";

export const RACE_RULE = "free";

export function readRaceText(text: string): Passage | Refusal {
  const { length } = text.trim();
  return length > LONGEST_RACE
    ? new Refusal(
        `A race has at most ${LONGEST_RACE.toLocaleString("en")} characters, and this has ${length.toLocaleString("en")}.`,
      )
    : readPassage(text);
}
