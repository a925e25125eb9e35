import { RateLimiterMemory } from "rate-limiter-flexible";
import {
  NEWCOMERS_AN_HOUR,
  WRONG_CODES_A_MINUTE,
} from "../../features/classes/model/limits";
import { refuse } from "./context";

export interface Hit<Found> {
  readonly found: Found;
  /** It is too long to be guessed. */
  readonly isStrong?: boolean;
  /** Where its class is taught from. */
  readonly taughtFrom?: string;
}

async function isSpent(
  limiter: RateLimiterMemory,
  key: string,
): Promise<boolean> {
  return (await limiter.get(key))?.remainingPoints === 0;
}

/** Limits what someone who is not signed in may try. A whole school shares one address, so that alone locks nobody out. */
export class Guesses {
  readonly #byBrowser = new RateLimiterMemory({
    points: WRONG_CODES_A_MINUTE.aBrowser,
    duration: 60,
  });
  readonly #byAddress = new RateLimiterMemory({
    points: WRONG_CODES_A_MINUTE.anAddress,
    duration: 60,
  });
  readonly #newcomers = new RateLimiterMemory({
    points: NEWCOMERS_AN_HOUR,
    duration: 3600,
  });

  constructor(readonly isOpenToAll: boolean) {}

  /** Past a limit, a right guess is refused as a wrong one is. An address still reaches the classes that are taught from it. */
  async weigh<Found>(
    from: string,
    browser: string,
    hit: Hit<Found> | undefined,
    ifWrong: "no-such-code" | "link-spent",
  ): Promise<Found> {
    if (hit?.isStrong) return hit.found;
    const page = `${from} ${browser}`;
    if (await isSpent(this.#byBrowser, page)) refuse("too-many-guesses");
    if (hit?.taughtFrom !== from && (await isSpent(this.#byAddress, from)))
      refuse("too-many-guesses");
    if (hit) return hit.found;
    await this.countWrong(from, browser);
    return refuse(ifWrong);
  }

  async countWrong(from: string, browser: string): Promise<void> {
    await this.#byBrowser.penalty(`${from} ${browser}`);
    await this.#byAddress.penalty(from);
  }

  async admitNewcomer(from: string): Promise<void> {
    if (!this.isOpenToAll) refuse("forbidden");
    await this.#newcomers.consume(from).catch(() => refuse("too-fast"));
  }
}
