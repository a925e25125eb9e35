import type { Banks } from "../../../engine/grammar/pattern";
import { PEOPLE } from "../people";
import { list, phrases } from "./verbs";

type Subject = Readonly<Record<string, string>>;

const ONE = { has: "has", notHas: "have", is: "is", was: "was", does: "does" };
const MANY = { has: "have", notHas: "has", is: "are", was: "were", does: "do" };

export function singular(names: string): Subject[] {
  return list(names).map((name) => ({ name, ...ONE }));
}

export function plural(names: string): Subject[] {
  return list(names).map((name) => ({ name, ...MANY }));
}

export const BANKS: Banks = {
  ...PEOPLE,
  who: [
    ...singular("{person.name}, {person.name}, my cousin, my sister, my uncle"),
    ...plural("we, my friends, the twins"),
    { ...MANY, name: "I", is: "am", was: "was" },
  ],
  /** The subject of a question. */
  asked: [
    ...singular("{person.name}, your brother, your aunt"),
    ...plural("you, they, your friends"),
  ],

  recent: list("yesterday, last Saturday, last Sunday, last Friday"),
  /** None can follow “for”, as “January” can in “no meat for January”. */
  start: list(`2019, 2021, 2023, last year, last summer, last spring,
    last March, last October`),
  period: list(`two years, three years, five years, six months, ten months,
    over a year, a long time, several years`),
  lastDay: list("last Monday, last Thursday, yesterday morning, last Tuesday"),
  days: list("two days, three days, five days, a week, two weeks"),

  chore: phrases(`wash the dishes, make the beds, feed the fish,
    water the plants, sweep the floor, clean the kitchen, do the laundry,
    take the dog for a walk, wash the car, do the shopping`),
  /** These take the simple and the progressive alike. */
  habit: phrases(`live in this town, play chess, study English,
    take piano lessons, sing in the choir, collect stamps, grow tomatoes,
    draw comics, ride horses, play the guitar`),
  /** These have no progressive. */
  state: phrases(`know the Silva family, know about this place,
    have this piano, have a pet rabbit, own this boat, be in the band,
    belong to the chess club, be vegetarian`),
  /** What one may not have done for a while. */
  lapse: phrases(`play tennis, bake bread, eat meat, speak French,
    sing in public, watch TV, swim in the lake, play basketball`),
  fault: list(`the printer|broken, the library|closed, the road|blocked,
    the library key|missing, the pool|empty, the ticket machine|out of order,
    the school website|down, the gate|locked`).map((row) => {
    const [thing = "", state = ""] = row.split("|");
    return { thing, state };
  }),
};
