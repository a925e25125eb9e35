import { pick } from "../../../core/random";
import { freshRandom } from "../../../platform/chance";
import { CHARACTERS } from "../../grammar/content/characters/all";
import { keepTicket, ticketFor } from "./tickets";

/** A seat that a class's server has kept for one of its pupils. */
export interface KeptSeat {
  readonly key: string;
  readonly name: string;
}

/** The room then opens with no form to fill in. */
export function takeKeptSeat(code: string, { key, name }: KeptSeat): void {
  const character = pick(freshRandom(), CHARACTERS).id;
  if (ticketFor(code)?.key !== key)
    keepTicket(code, { key, person: { name, character } });
}
