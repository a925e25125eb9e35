import type { Cluster } from "../../../engine/grammar/pattern";
import { BANKS } from "./banks";
import { list, phrases } from "./verbs";

const HAPPENING = "It is happening right now and is not over yet.";
const STILL_TRUE = "This is still true today.";

/* “Just”, “already”, “yet”, “ever” and “always” are absent: American English allows the past simple with them. */
export const upToNow: Cluster = {
  id: "up-to-now",
  title: "Up to now",
  area: "tenses",
  banks: {
    ...BANKS,
    adventure:
      phrases(`ride a horse, eat sushi, fly in a helicopter, swim in a lake,
      sing on stage, drive a tractor, play chess, make bread, climb a mountain,
      visit a castle, paint a portrait, sail a boat, ride a camel, run in a race`),
    skill: phrases(`ride a horse, sing on stage, drive a tractor, play chess,
      make bread, paint a portrait, sail a boat, fly a kite`),
    nth: list("first, second, third"),
    outing: list(`the trip, the concert, the party, the course, the festival,
      the tour, the show, the picnic, the workshop, the competition`),
    verdict: list(`great fun, really good, a big success, very enjoyable,
      better than expected, wonderful, fantastic, excellent`),
    mood: list(`very busy, really tired, in a good mood, under a lot of pressure,
      full of energy, in a bad mood, a little nervous, much happier,
      worried about the test`),
    wellbeing: phrases(`sleep well, eat well, feel well, play much tennis,
      play much chess, have much luck, watch much TV, cook much`),
    weather: list(
      "very cold, really hot, warm and sunny, wet and windy, cool and cloudy",
    ),
    stretch: list("week, month"),
  },
  patterns: [
    {
      id: "past-after-first-time",
      name: "Past simple after “This is the first time”",
      rule: "After “This is the first time”, use the present perfect rather than the past simple, because you are counting up to now.",
      contrast: [
        "This is the first time I flew.",
        "This is the first time I have flown.",
      ],
      diagnosis:
        "You use the past simple after “This is the first time” where English needs the present perfect.",
      tip: "Learn it as one piece: “This is the first time I’ve…”.",
      frames: [
        {
          context: HAPPENING,
          text: "Look at {person.name}! This is the first time {person.she} [has {adventure.done}|has ever {adventure.done}|is {adventure.ing}] {adventure.rest}.",
          wrong: "{adventure.past}",
          cue: "{adventure.base}",
          signal: "This is the first time",
        },
        {
          context: HAPPENING,
          text: "This is the {nth} time {who.name} [{who.has} {adventure.done}|{who.has} ever {adventure.done}|{who.is} {adventure.ing}] {adventure.rest}.",
          wrong: "{adventure.past}",
          cue: "{adventure.base}",
          signal: "This is the {nth} time",
        },
        {
          context: HAPPENING,
          text: "You’re doing well! Is this the first time you [have {skill.done}|have ever {skill.done}|are {skill.ing}] {skill.rest}?",
          wrong: "{skill.past}",
          cue: "{skill.base}",
          signal: "Is this the first time",
        },
      ],
    },
    {
      id: "past-for-still-true",
      name: "Past simple for what is still true",
      rule: "To say how long something has lasted when it is still going on, use the present perfect.",
      contrast: [
        "I lived here for a year now.",
        "I have lived here for a year now.",
      ],
      diagnosis:
        "You use the past simple, which says it has ended, where English needs the present perfect.",
      tip: "When you say how long, ask “Is it still true?” If it is, use “have” or “has”.",
      frames: [
        {
          context: STILL_TRUE,
          text: "{who.name} [{who.has} been {habit.ing}|{who.has} {habit.done}] {habit.rest} for {period} now.",
          wrong: "{habit.past}",
          cue: "{habit.base}",
          signal: "for {period} now",
        },
        {
          context: STILL_TRUE,
          text: "{who.name} [{who.has} {state.done}] {state.rest} for {period} now.",
          wrong: "{state.past}",
          cue: "{state.base}",
          signal: "for {period} now",
        },
        {
          context: STILL_TRUE,
          text: "{who.name} [{who.has}n’t {lapse.done}|{who.has}n’t been {lapse.ing}] {lapse.rest} for {period} now.",
          wrong: "didn’t {lapse.base}",
          cue: "not / {lapse.base}",
          signal: "for {period} now",
        },
        {
          context:
            "Your friends still {habit.base} {habit.rest}. Ask about the time up to now.",
          text: "How long [have they been {habit.ing}|have they {habit.done}] {habit.rest}?",
          wrong: "did they {habit.base}",
          cue: "they / {habit.base}",
          signal: "up to now",
        },
      ],
    },
    {
      id: "past-with-so-far",
      name: "Past simple with “so far” or “lately”",
      rule: "“So far” and “lately” reach up to now, so they go with the present perfect rather than the past simple.",
      contrast: ["I was very busy lately.", "I have been very busy lately."],
      diagnosis:
        "You use the past simple with “so far” or “lately” where English needs the present perfect.",
      tip: "“So far” means “until now”, and “lately” means “in the days or weeks up to now”. When you see them, try “have been” or “has been” first.",
      frames: [
        {
          context: "It is still going on.",
          text: "{outing} isn’t over yet, but so far it [has been|is] {verdict}.",
          wrong: "was",
          cue: "be",
          signal: "so far",
        },
        {
          context: STILL_TRUE,
          text: "{who.name} [{who.has} been|{who.is}] {mood} lately.",
          wrong: "{who.was}",
          cue: "be",
          signal: "lately",
        },
        {
          context: STILL_TRUE,
          text: "Lately, {who.name} [{who.has}n’t been {wellbeing.ing}|{who.has}n’t {wellbeing.done}|{who.is} not {wellbeing.ing}|{who.does}n’t {wellbeing.base}] {wellbeing.rest}.",
          wrong: "didn’t {wellbeing.base}",
          cue: "not / {wellbeing.base}",
          signal: "lately",
        },
        {
          context: "The weather is the same today.",
          text: "So far this {stretch}, the weather [has been] {weather} every day.",
          wrong: "was",
          cue: "be",
          signal: "so far",
        },
      ],
    },
  ],
};
