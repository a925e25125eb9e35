import type { Cluster } from "../../../engine/grammar/pattern";
import { BANKS } from "./banks";
import { list } from "./rows";

const MUST =
  "[must {clue.base}|has to {clue.base}|has got to {clue.base}] {clue.rest}";
const SHOULD = "[should {advice.base}|ought to {advice.base}] {advice.rest}";

export const deduction: Cluster = {
  id: "deduction",
  title: "Deduction: must, might and should",
  area: "modals",
  banks: {
    ...BANKS,
    guess: list("I can guess why|I think I know why|the reason is clear"),
    rulebook: list(`
      the rules say that|please remember that|it is a rule that
      the sign says that|don’t forget that`),
  },
  patterns: [
    {
      id: "must-or-might",
      name: "Mixing up must and might in guesses",
      rule: "Use “must” when you are sure that something is true, and “might” when it is only possible.",
      contrast: [
        "He might be tired. There’s no doubt about it.",
        "He must be tired. There’s no doubt about it.",
      ],
      diagnosis:
        "You mix up “must” and “might”, so you sound more sure or less sure than you mean to.",
      tip: "Try adding “maybe”. If it fits, use “might”; if “definitely” fits, use “must”.",
      frames: [
        {
          text: `{clue.seen}. {clue.who} ${MUST}. {sure}.`,
          wrong: "might {clue.base}",
          cue: "must or might + {clue.base}",
          signal: "{sure}",
        },
        {
          context: "{clue.seen}.",
          text: `I’m certain I know why: {clue.who} ${MUST}.`,
          wrong: "might {clue.base}",
          cue: "must or might + {clue.base}",
          signal: "I’m certain",
        },
        {
          context: "Where is {person.name}?",
          text: "I don’t know. {person.she} [might be|may be|could be] at {place}, but {doubt}.",
          wrong: "must be",
          cue: "must or might + be",
          signal: "{doubt}",
        },
        {
          text: "We [might {outing.base}|may {outing.base}|could {outing.base}] {outing.rest} {soon}, or maybe not. We haven’t decided.",
          wrong: "must {outing.base}",
          cue: "must or might + {outing.base}",
          signal: "or maybe not",
        },
      ],
    },
    {
      id: "must-or-should",
      name: "Mixing up must and should",
      rule: "Use “must” for a conclusion from what you can see, and “should” for advice that someone is free to ignore.",
      contrast: [
        "She keeps yawning. She should be tired.",
        "She keeps yawning. She must be tired.",
      ],
      diagnosis:
        "You use “should” where English needs “must” to explain a clue, or “must” where you only mean to give gentle advice.",
      tip: "Ask whether you are a detective or a helpful friend: the detective says “must” and the friend says “should”.",
      frames: [
        {
          text: `{clue.seen}. {guess}: {clue.who} ${MUST}.`,
          wrong: "should {clue.base}",
          cue: "must or should + {clue.base}",
          signal: "{guess}",
        },
        {
          context: "{clue.seen}. What does that tell you?",
          text: `It tells me that {clue.who} ${MUST}.`,
          wrong: "should {clue.base}",
          cue: "must or should + {clue.base}",
          signal: "It tells me",
        },
        {
          context: "This is only a gentle suggestion.",
          text: `You don’t have to, but I think you ${SHOULD}.`,
          wrong: "must {advice.base}",
          cue: "must or should + {advice.base}",
          signal: "You don’t have to",
        },
        {
          text: `Maybe {someone} ${SHOULD}, but it isn’t really necessary.`,
          wrong: "must {advice.base}",
          cue: "must or should + {advice.base}",
          signal: "it isn’t really necessary",
        },
      ],
    },
    {
      id: "must-to",
      name: "Putting “to” after must",
      rule: "“Must” is followed by the base verb, without “to”.",
      contrast: ["She must to be tired.", "She must be tired."],
      diagnosis:
        "You put “to” after “must”, where English goes straight to the verb.",
      tip: "“Have to” needs its “to”, but “must” does the job alone: say “must be” as if it were one word.",
      frames: [
        {
          text: "{clue.seen}, so {clue.who} [must {clue.base}] {clue.rest}.",
          wrong: "must to {clue.base}",
          cue: "must + {clue.base}",
          signal: "must",
        },
        {
          text: "{rulebook} {duty.who} [must {duty.base}] {duty.rest}.",
          wrong: "must to {duty.base}",
          cue: "must + {duty.base}",
          signal: "must",
        },
        {
          text: "{us} really [must {chore.base}] {chore.rest} {soon}.",
          wrong: "must to {chore.base}",
          cue: "must + {chore.base}",
          signal: "must",
        },
        {
          text: "This {thing} has {person.name}’s name on it, so it [must belong] to {person.her}.",
          wrong: "must to belong",
          cue: "must + belong",
          signal: "must",
        },
        {
          text: "{person.name} goes to {place} every day. {person.she} [must like] it there.",
          wrong: "must to like",
          cue: "must + like",
          signal: "must",
        },
      ],
    },
  ],
};
