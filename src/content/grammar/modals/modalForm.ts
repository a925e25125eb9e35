import type { Cluster } from "../../../engine/grammar/pattern";
import { BANKS } from "./banks";
import { list, rows } from "./rows";

export const modalForm: Cluster = {
  id: "modal-form",
  title: "The form of modals",
  area: "modals",
  banks: {
    ...BANKS,
    event: list("the party|the picnic|the game|the concert"),
    setback: rows(
      "what|base|rest",
      `we missed the last bus|walk|home
      it rained on our picnic|eat|indoors
      the lights went out|use|candles
      our train was late|wait|for an hour
      the road was closed|find|another route
      we lost our tickets|buy|new ones
      we burned the pizza|make|another one
      the bus was full|stand|all the way
      we locked ourselves out|call|for help
      we got lost|ask|for directions`,
    ),
  },
  patterns: [
    {
      id: "modal-ending",
      name: "An -s on a modal or the verb after it",
      rule: "A modal and the verb after it never take an -s ending, even after “he”, “she” or “it”.",
      contrast: ["She should goes home.", "She should go home."],
      diagnosis:
        "You add -s to a modal or to the verb after it, where English leaves both words plain.",
      tip: "Say it with “I” first, then change only the person: “I can swim”, “she can swim”.",
      frames: [
        {
          context: "What advice would you give {person.name}?",
          text: "I think {person.she} [should {advice.base}] {advice.rest}.",
          wrong: "should {advice.s}",
          cue: "should + {advice.base}",
          signal: "should",
        },
        {
          text: "{someone} [must {chore.base}] {chore.rest} {soon}.",
          wrong: "musts {chore.base}",
          cue: "must + {chore.base}",
          signal: "must",
        },
        {
          text: "Did you know that {someone} [can {skill.base}] {skill.rest}?",
          wrong: "can {skill.s}",
          cue: "can + {skill.base}",
          signal: "can",
        },
        {
          text: "{person.name} [might {outing.base}] {outing.rest} {soon} if {person.she} has time.",
          wrong: "might {outing.s}",
          cue: "might + {outing.base}",
          signal: "might",
        },
      ],
    },
    {
      id: "modal-do-or-to",
      name: "Adding “do” or “to” to a modal",
      rule: "Modals like “should”, “can” and “might” need no “do” in a question and no “to” before the verb.",
      contrast: ["Do I should to wait?", "Should I wait?"],
      diagnosis:
        "You add “do” or “to” to a modal, where English lets the modal work alone.",
      tip: "For a question, just swap two words and add nothing: “I should go” becomes “Should I go?”",
      frames: [
        {
          text: "What do you think? [Should {us} {chore.base}] {chore.rest} {soon}?",
          wrong: "do {us} should {chore.base}",
          cue: "a question: {us} + should + {chore.base}",
          signal: "should",
        },
        {
          text: "I don’t know much about {person.name}. [Can {person.she} {skill.base}] {skill.rest}?",
          wrong: "does {person.she} can {skill.base}",
          cue: "a question: {person.she} + can + {skill.base}",
          signal: "can",
        },
        {
          context: "What advice would you give {person.name}?",
          text: "Maybe {person.she} [should {advice.base}] {advice.rest}.",
          wrong: "should to {advice.base}",
          cue: "should + {advice.base}",
          signal: "should",
        },
        {
          text: "If there is time, {us} [might {outing.base}] {outing.rest} {soon}.",
          wrong: "might to {outing.base}",
          cue: "might + {outing.base}",
          signal: "might",
        },
      ],
    },
    {
      id: "had-to",
      name: "Must instead of had to for the past",
      rule: "To say that something was necessary in the past, use “had to” (or “have to” after “did”), not “must”.",
      contrast: [
        "Yesterday I must walk home.",
        "Yesterday I had to walk home.",
      ],
      diagnosis:
        "You use “must” for something that was necessary in the past, where English needs “had to”.",
      tip: "Learn it like an irregular verb: today I must, yesterday I had to.",
      frames: [
        {
          text: "{past}, {setback.what}, so we [had to {setback.base}|needed to {setback.base}] {setback.rest}.",
          wrong: "must {setback.base}",
          cue: "past of must + {setback.base}",
          signal: "{past}",
        },
        {
          // About someone else, “must have …” would be a good guess.
          text: "{us} [had to {chore.base}|needed to {chore.base}] {chore.rest} {past}. {us} had no choice.",
          wrong: "musted {chore.base}",
          cue: "past of must + {chore.base}",
          signal: "{past}",
        },
        {
          text: "I was late for {event} {past} because I [had to {chore.base}|needed to {chore.base}] {chore.rest} first.",
          wrong: "must {chore.base}",
          cue: "past of must + {chore.base}",
          signal: "{past}",
        },
        {
          text: "Why did you [have to {chore.base}|need to {chore.base}] {chore.rest} {past}?",
          wrong: "must {chore.base}",
          cue: "must or have to + {chore.base}",
          signal: "did",
        },
      ],
    },
  ],
};
