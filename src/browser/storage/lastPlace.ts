import {
  lastPlaceFormat,
  type LastPlace,
} from "../../engine/history/lastPlace";
import { readLocal, writeLocal } from "./local";
import { ownName } from "./profiles";

// Without storage the learner still has a way back for as long as the page is open.
let inThisVisit: LastPlace | undefined;

/** Where the learner last typed. Undefined on a first visit. */
export function lastPlace(): LastPlace | undefined {
  return inThisVisit ?? readLocal(ownName("last-place"), lastPlaceFormat);
}

export function rememberPlace(place: LastPlace): void {
  inThisVisit = place;
  writeLocal(ownName("last-place"), place);
}
