import { lastPlaceFormat, type LastPlace } from "../../engine/history/formats";
import { readLocal, writeLocal } from "./local";

// Without storage the learner still has a way back for as long as the page is open.
let inThisVisit: LastPlace | undefined;

/** Where the learner last typed. Undefined on a first visit. */
export function lastPlace(): LastPlace | undefined {
  return inThisVisit ?? readLocal("last-place", lastPlaceFormat);
}

export function rememberPlace(place: LastPlace): void {
  inThisVisit = place;
  writeLocal("last-place", place);
}
