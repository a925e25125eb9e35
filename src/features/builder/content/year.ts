import type { CheckNumber } from "../../../core/yearIds";

/** Layouts learn their letters in different orders, so nothing here says where a letter is. */
export interface Wording {
  /** To pupils. The rest is for the teacher. */
  readonly note: string;
  readonly aim: string;
  /** Two minutes with the class, away from the screen. */
  readonly show: string;
  readonly watch: string;
}

/** Two for each land. */
export const WEEKS: readonly (Wording & { readonly title: string })[] = [
  {
    title: "Sit well, find home",
    note: "Feet flat, back tall. Feel for the two bumps with your index fingers. Go as slowly as you like.",
    aim: "Sit well, and find the home row by touch.",
    show: "Hands in laps, eyes shut. On “home”, everyone finds the two bumps with their index fingers and lets the other fingers fall beside them. Do it five times.",
    watch:
      "Dangling feet, and wrists that lean on the desk. Mend the seat first: a box under the feet will do.",
  },
  {
    title: "The whole home row",
    note: "Each finger has its own keys. Tap the space bar with a thumb.",
    aim: "Press every home key with its own finger.",
    show: "Fingers curved on the desk, as if over a ball. Call “left ring” or “right little”: only that finger taps. Let a pupil call the last few.",
    watch:
      "Index fingers that do all the work. Two fingers are quicker today, so praise the correct finger and say nothing of speed.",
  },
  {
    title: "Reach and return",
    note: "Reach with one finger, tap, and bring it straight back home.",
    aim: "Reach off the home row, and come back.",
    show: "Hold up a spare keyboard. Reach once with the whole hand and once with one finger, and ask which hand still knows where home is.",
    watch:
      "Hands that drift after a reach. Ask “Where are your bumps?” and let the pupil put it right.",
  },
  {
    title: "Eyes on the screen",
    note: "Lost a key? Find it on the screen’s keyboard, and let your finger feel the way.",
    aim: "Find keys without looking down.",
    show: "In pairs, one calls out letters learned so far. The other, looking at their partner, moves the correct finger on the desk. Swap after a minute.",
    watch:
      "Heads that bob. Offer a sheet of paper over the hands for one step, as a dare and never a penalty.",
  },
  {
    title: "Reaching down",
    note: "Curl a finger in to reach the bottom row. Your wrist stays still.",
    aim: "Reach the bottom row by curling a finger.",
    show: "With fingertips on the desk, slide one finger at a time towards the palm and back. The other three stay where they are.",
    watch:
      "Elbows that swing out, or a whole hand that pulls back. The keyboard may be too close or too high.",
  },
  {
    title: "Words from three rows",
    note: "Say each word in your head, and then type it. Slow and right beats fast and wrong.",
    aim: "Type short words across all three rows.",
    show: "Write three short, common words on the board. Spell each aloud together while the correct fingers tap the desk, with a thumb for the space.",
    watch:
      "The same wrong key again and again. It is often the wrong finger, so watch the hand and not the screen.",
  },
  {
    title: "Two Shift keys",
    note: "Hold Shift with the hand that is not typing the letter.",
    aim: "Make a capital with the opposite Shift.",
    show: "Call out a letter. Everyone raises the hand that types it, and then wiggles the other hand’s little finger. Chant “hold, tap, let go”.",
    watch:
      "Caps Lock for a single capital, and one hand stretching for both keys.",
  },
  {
    title: "Whole sentences",
    note: "A capital to start, a full stop to end, and then one space.",
    aim: "Type a sentence from capital to full stop.",
    show: "Read out three short sentences. The class stamps for each capital, claps for the full stop, and shows one thumb for the space after it.",
    watch:
      "Two capitals at the start of a word: Shift is let go too late. Look too for one Shift that is never used.",
  },
  {
    title: "The long reaches",
    note: "Some keys are a long way off. Keep one finger at home, so that you can find your way back.",
    aim: "Make the longer reaches without losing home.",
    show: "Pin a little finger to the desk, and stretch that hand’s index finger up, down and across. Then pin the index finger and stretch the little one. Swap hands.",
    watch:
      "A whole line of wrong keys, which means that a hand has landed one key over. Stop, and find the bumps.",
  },
  {
    title: "Commas, and a rest",
    note: "No space before a comma, and one after it. Shake out your hands between steps.",
    aim: "Type commas, and rest before hands tire.",
    show: "Teach a rest: drop the arms, shake the hands, roll the shoulders, and look at something far away for a slow count of twenty.",
    watch:
      "Raised shoulders and hard hitting. Anyone whose hands ache should stop for the day, and have their seat looked at.",
  },
  {
    title: "The rare letters",
    note: "These letters do not come up often, so give them extra care.",
    aim: "Reach the rare letters with the correct finger.",
    show: "Give pairs a minute to list words with this week’s letters. Tap the best three on the desk together, slowly.",
    watch:
      "A stronger finger that stands in for a ring or little finger. A weak finger grows only by being used.",
  },
  {
    title: "Every letter",
    note: "By the end of this land you have all 26 letters. Can you type the alphabet without looking?",
    aim: "Type all 26 letters by touch.",
    show: "Hand out a blank drawing of the three rows. Pupils fill in what they can from memory, tapping the desk to help, and ring the gaps.",
    watch:
      "Who is more than a land behind. Give them one more short sitting, and a target of their own before speed counts next week.",
  },
  {
    title: "Asking and exclaiming",
    note: "There is a speed to aim for now, but getting it right still comes first.",
    aim: "Type question marks, exclamation marks and apostrophes.",
    show: "Say “You ate it” as a fact, a question and a shout. Pupils draw the mark in the air, and then show which finger types it, and which Shift if any.",
    watch:
      "Accuracy that falls now that there is a speed target. Have that pupil do one step as slowly as they can.",
  },
  {
    title: "Who said that?",
    note: "Quotation marks hug the words inside them, with no space between.",
    aim: "Type speech, hyphens and colons.",
    show: "Write a line of speech on the board with no marks or spaces. Pupils come up and add one each, and say whether it needs Shift.",
    watch:
      "A wrist that twists to reach a mark. The hand may move a little, as long as it comes back to the bumps.",
  },
  {
    title: "Keep the beat",
    note: "Give every key the same time, like a slow drum.",
    aim: "Type at an even pace.",
    show: "Clap a slow beat while the class spells a sentence aloud, a letter to a clap and a nod for a space. Speed up only while everyone stays together.",
    watch:
      "Bursts and stalls. Listen to the room: a steady patter is better than a rattle and a silence.",
  },
  {
    title: "Smooth, not rushed",
    note: "After a mistake, breathe out and pick up the same beat.",
    aim: "Keep the pace through hard words and slips.",
    show: "Tap a sentence on the desk to a beat, and call “oops” part of the way. Everyone waits one beat, and carries on no faster than before.",
    watch:
      "One mistake that turns into four. That pupil is hurrying to make up the time.",
  },
  {
    title: "Letters that go together",
    note: "Some letters are nearly always together. Type them as one little roll.",
    aim: "Type common pairs as one movement.",
    show: "Pupils choose three common pairs of letters, and count them in five lines of any book. Drum the winner on the desk until it sounds like one movement.",
    watch:
      "Swapped letters. One hand is getting ahead, so slow the pair down and build it up again.",
  },
  {
    title: "Endings in one go",
    note: "See a common ending coming, and let your fingers run through it.",
    aim: "Type common endings without spelling them out.",
    show: "Call out the first half of a word. The class answers with an ending that fits, and taps just the ending on the desk.",
    watch:
      "Lips that spell out every letter. Ask the pupil to whisper the whole word instead.",
  },
  {
    title: "Names and places",
    note: "Names need capitals. Use both Shift keys, each for the other hand’s letters.",
    aim: "Type capitals in names and titles.",
    show: "Each pupil taps their full name and their street on the desk. A partner checks that the other hand’s little finger went down for each capital.",
    watch:
      "Old habits in a pupil’s own name, which they typed long before they learned how.",
  },
  {
    title: "Lists and letters",
    note: "Reach for Enter with your right little finger, and come straight home.",
    aim: "Start a new line without looking.",
    show: "Make a packing list aloud, an item each. After every item the class flicks out the right little finger, and brings it home.",
    watch:
      "A right hand that leaves the keys for Enter, and comes back one key over.",
  },
  {
    title: "Up to the numbers",
    note: "The numbers are two rows up. Reach, tap, and come all the way home. It is fine to be slower.",
    aim: "Reach the number row from home.",
    show: "Draw the keyboard on the board. Trace each finger’s slanting path from its home key up to its numbers, while the class follows in the air.",
    watch:
      "Hands that move to the number pad, or stay on the top row. The speed target is lower for these two weeks.",
  },
  {
    title: "Numbers among words",
    note: "Read the whole number first. You cannot guess a digit as you can a letter.",
    aim: "Type dates and amounts within sentences.",
    show: "Call out today’s date, the number in the class, and the year. Pupils show the finger for each digit before you do.",
    watch:
      "Looking down for digits, and the letter o for zero. Ask for a guess by touch before any look.",
  },
  {
    title: "Slip and get up",
    note: "Everyone slips. Reach for Backspace with your right little finger, mend it, and carry on.",
    aim: "Notice a mistake, and mend it at once.",
    show: "Write a word with one wrong letter on the board. Pupils show on their fingers how many Backspaces it takes from the end. Try five words.",
    watch:
      "Holding Backspace down and losing good words. Ask for one tap for each letter.",
  },
  {
    title: "Right first time",
    note: "Mending one slip takes three keys. Going a little slower is often quicker.",
    aim: "Need Backspace less.",
    show: "Two pupils copy a sentence on the board, one rushing and one steady. Each must rub out back to any slip. Time them, and talk about it.",
    watch:
      "Pupils who rub out more than they keep, and those who never look at what they typed.",
  },
  {
    title: "Brackets and signs",
    note: "Most symbols share a key. Hold Shift with the other hand, just as for a capital.",
    aim: "Type brackets, and the signs for money and sums.",
    show: "Write a price, a percentage and a sum in brackets. Pairs find each symbol on one of your keyboards, and agree on its finger and its Shift.",
    watch:
      "One hand holding Shift and reaching too. If a key types another symbol than the screen shows, check the layout in Settings.",
  },
  {
    title: "Symbols at work",
    note: "Addresses and codes must be exactly right. Take your time over each symbol.",
    aim: "Type the symbols in addresses and codes.",
    show: "Write a made-up email address twice, with one symbol changed. Who can spot it, and what would happen to the message?",
    watch:
      "Hyphen for underscore, and the wrong slash. Nobody needs to be quick at these.",
  },
  {
    title: "Copy from a page",
    note: "Keep your eyes on the page that you are copying. Trust your fingers.",
    aim: "Copy with eyes on the source.",
    show: "Show five words for three seconds, and cover them. Pupils tap them on the desk from memory. Then try seven.",
    watch:
      "Eyes that jump from page to typing at every letter. Ask for a whole word at each look.",
  },
  {
    title: "Read ahead",
    note: "While your fingers finish one word, let your eyes read the next.",
    aim: "Read a word ahead of the fingers.",
    show: "In pairs, one reads aloud while the other slides a card over each word just before it is said. They find that their eyes were already ahead.",
    watch:
      "Skipped words and lines, and pupils who lean in to read. Settings has larger text and wider spacing.",
  },
  {
    title: "No keyboard to look at",
    note: "The keyboard on the screen is gone. Your fingers know the way.",
    aim: "Type with no keyboard shown.",
    show: "Hand out the blank drawing of the keys again, as in week 12. Pupils fill it in by tapping the desk, and ring any key that they had to guess.",
    watch:
      "Eyes that go down to the real keys now. Expect a dip in speed, and praise the heads that stay up.",
  },
  {
    title: "The summit",
    note: "This is the last stretch. Think back to your first week, and see how far you have come.",
    aim: "Finish, and take touch typing into other work.",
    show: "Each pupil names one thing that was hard in week 1 and is easy now, and one piece of schoolwork that they will type by touch.",
    watch:
      "Who has not finished. The Journey keeps their place, so agree on when they will carry on.",
  },
];

export const CHECK_WORDINGS: Readonly<Record<CheckNumber, Wording>> = {
  1: {
    note: "Type for two minutes, in whatever way you type now. There is no pass mark: it only shows where you start.",
    aim: "Record where each pupil starts.",
    show: "Do it before the first sitting. Say that nobody is expected to be good yet, and that they will be compared only with themselves.",
    watch:
      "Who looks at the keys, and who uses two fingers. Note it down, since the figures cannot show it. Ask for one try each.",
  },
  2: {
    note: "Type for two minutes, with the correct fingers and your eyes up. There is no pass mark.",
    aim: "See what half a year has changed.",
    show: "Do it after the week’s sittings. Have everyone shake out their hands, sit tall and find the bumps before they start.",
    watch:
      "A quick two-finger typist may be slower now than at the start. That is usual, and worth telling them. Ask for one try each.",
  },
  3: {
    note: "Type for two minutes, calmly and with your eyes up. Then see how far you have come.",
    aim: "Show each pupil their year’s growth.",
    show: "Do it after the last sitting. Have each pupil write down a guess at their speed, and afterwards tell them their own start and end.",
    watch:
      "Who still looks at the keys, against your note from the start. Pass that on to their next teacher. Ask for one try each.",
  },
};
