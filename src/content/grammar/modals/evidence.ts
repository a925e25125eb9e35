import type { Banks } from "../../../engine/grammar/pattern";
import { list, rows } from "./rows";

export const EVIDENCE: Banks = {
  /**
   * Each clue is an effect and each conclusion its cause. The other way round, the “should” of
   * expectation is good English: “She worked all night, so she should be tired.”
   */
  clue: rows(
    "seen|who|base|rest",
    `{person.name} keeps yawning|{person.she}|be|tired
    {person.name} is shivering|{person.she}|be|cold
    {person.name} keeps sneezing and coughing|{person.she}|have|a cold
    {person.name} is eating a fourth sandwich|{person.she}|be|very hungry
    {person.name} is asking for more water again|{person.she}|be|very thirsty
    {person.name} can’t stop smiling|{person.she}|have|some good news
    {person.name} talks about horses all day|{person.she}|love|them
    {person.name} always runs away from spiders|{person.she}|hate|them
    {person.name} never eats {person.their} carrots|{person.she}|hate|them
    {person.name} is turning the map around and around|{person.she}|be|lost
    {person.name} is holding {person.their} jaw and groaning|{person.she}|have|a toothache
    {person.name} is rushing past everyone|{person.she}|be|in a hurry
    {person.name} plays that song every day|{person.she}|like|it a lot
    {person.name}’s hands are shaking|{person.she}|be|nervous
    {person.name} is limping|{person.she}|have|a sore foot
    the dog is scratching at the door|it|be|ready for a walk
    the cat is crying next to its empty bowl|it|be|hungry
    this milk smells terrible|it|be|sour
    the hands on that clock never move|it|be|broken
    this plant’s leaves are brown and drooping|the soil|be|too dry
    even four people can’t lift that box|it|be|very heavy
    my bike’s front wheel keeps wobbling|it|be|loose
    water is dripping from this bucket|it|have|a hole in it
    the café is dark and its door is locked|it|be|closed
    everyone is coming in with wet umbrellas|it|be|raining
    the remote control has stopped working|the battery|be|dead`,
  ),
  sure: list(`
    there’s no doubt about it|I’m absolutely sure|I’m certain of it
    I have no doubt at all|I’m sure of it`),
  /** “I’m not sure” is not enough: “I’m not sure, but she must be at home” is good English. */
  doubt: list(`
    it isn’t very likely|I doubt it|there’s only a small chance|probably not`),
  fact: rows(
    "known|who|base|rest",
    `{person.name} is only ten|{person.she}|be|a doctor
    {person.name} is an only child|{person.she}|have|a twin
    {person.name} is here beside me|{person.she}|be|at the airport
    {person.name} is talking to me right now|{person.she}|be|asleep
    nobody has seen the test yet|{person.name}|know|the questions
    I have the only key|{person.name}|have|one too
    that animal has six legs|it|be|a spider
    this shape has five sides|it|be|a square
    that number ends in three|it|be|even
    the stars are still out|it|be|noon
    yesterday was Monday|today|be|Friday
    this box weighs almost nothing|it|be|full of books
    that bird is flying|it|be|a penguin
    this ring is made of plastic|it|be|real gold
    the ducks are swimming in the pond|it|be|frozen solid
    this dog is twelve years old|it|be|a puppy`,
  ),
  impossible: list(`
    it’s impossible|that’s just not possible|there’s no chance of that
    it’s completely impossible`),
  /** Single events, so that no “had to”, “must have been …ing” or passive fits. */
  trace: rows(
    "seen|who|base|done|rest|when",
    `{person.name} is wearing a brand-new coat|{person.she}|buy|bought|it yesterday|yesterday
    {person.name} is wearing a gold medal|{person.she}|win|won|yesterday’s race|yesterday
    {person.name} can’t find {person.their} {thing}|{person.she}|lose|lost|it yesterday|yesterday
    {person.name} is wearing a cast|{person.she}|break|broken|a bone in yesterday’s game|yesterday
    {person.name} looks delighted|{person.she}|pass|passed|yesterday’s test|yesterday
    {person.name} is limping today|{person.she}|twist|twisted|an ankle in yesterday’s game|yesterday
    {person.name}’s {thing} is still here|{person.she}|forget|forgotten|it yesterday|yesterday
    {person.name}’s phone is cracked|{person.she}|drop|dropped|it yesterday|yesterday
    the vase is in pieces|the cat|knock|knocked|it over last night|last night
    there’s a tree across the road|it|fall|fallen|down last night|last night
    the cake has disappeared|someone|eat|eaten|it last night|last night
    the kitchen floor is flooded|a pipe|burst|burst|last night|last night
    there’s a chick in the nest|it|come|come|out of its egg last night|last night
    the clock still says midnight|its battery|die|died|last night|last night
    there’s a big box outside our door|it|arrive|arrived|while we were out|while we were out
    the rabbit isn’t in its cage|it|escape|escaped|last night|last night`,
  ),
};
