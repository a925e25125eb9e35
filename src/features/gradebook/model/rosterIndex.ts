import { grouped } from "../../../core/grouped";
import type { KeptResult } from "./keptResult";
import {
  exactKey,
  haveRivalAccents,
  lookalikesAmong,
  nameKey,
} from "../../../core/names";
import { remembering } from "./remembering";
import type { RosterPupil } from "./schoolClass";

/** Those whose a result may be. */
export interface Claim {
  readonly pupils: readonly RosterPupil[];
  /** With one pupil: nothing about the result speaks against them. */
  readonly isSure: boolean;
}

export function claimFinder(
  pupils: readonly RosterPupil[],
): (result: Pick<KeptResult, "mark" | "envelope">) => Claim {
  const exact = grouped(pupils, ({ name }) => exactKey(name));
  const loose = grouped(pupils, ({ name }) => nameKey(name));
  const byEmail = grouped(pupils, ({ email }) => email?.toLowerCase());
  const byAlias = grouped(
    pupils.flatMap((pupil) =>
      [...new Set(pupil.aliases.map(nameKey))].map((alias) => ({
        alias,
        pupil,
      })),
    ),
    ({ alias }) => alias,
  );

  /** As it is written, or else in any order or without its accents; and any who have it as another spelling. */
  const named = remembering((name: string): readonly RosterPupil[] => {
    const [written, key] = [exact.get(exactKey(name)), nameKey(name)];
    const alike = (loose.get(key) ?? []).filter(
      (pupil) => !haveRivalAccents(name, pupil.name),
    );
    const spelt = (byAlias.get(key) ?? []).map(({ pupil }) => pupil);
    return [...new Set([...(written ?? alike), ...spelt])];
  });

  return ({ mark, envelope = {} }) => {
    const typed = named(mark.name);
    const vouched =
      (envelope.email ? byEmail.get(envelope.email) : undefined) ??
      (envelope.name ? named(envelope.name) : []);
    const agreed = typed.filter((pupil) => vouched.includes(pupil));
    // It may have been sent from a friend's account, or a parent's.
    const all = agreed.length > 0 ? agreed : [...typed, ...vouched];
    const isSure =
      all.length === 1 &&
      (typed.length > 0 || lookalikesAmong(all)(mark.name).length > 0);
    return { pupils: all, isSure };
  };
}
