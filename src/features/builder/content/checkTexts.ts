import { CHECKS, type CheckNumber } from "../../../core/yearIds";

/** One story told three ways, so that none is easier. A class's checks are months apart: change all three or none. */
export const CHECK_TEXTS: Readonly<Record<CheckNumber, string>> = {
  1: "the little dog ran down to the river and sat on a flat stone in the sun then a green frog came out of the water and gave him a quick look so the dog got up to play but the frog just swam away under the old bridge where six lazy fish were having a rest when it was time to go home the dog shook his wet coat all over the boy who had come to find him and they both went back up the hill for some food",
  2: "the old cat went out to the garden and sat on a long stone in the sun then a little bird flew down from the roof and gave her a quick song so the cat got up to jump but the bird was soon far away over the high gate where six lazy ducks were having a meal when it was time to go home the cat took her muddy feet all over the girl who had just come to find her and they both sat by the fire for a while",
  3: "the little goat ran out to the road and stood on an old wall in the sun then a grey horse came down from the farm and gave him a quick grin so the goat got up to join her but the horse just went away over the soft field where six lazy sheep were having a drink when it was time to go home the goat took his dirty feet all over the boy who had come to feed him and they both went back up the hill for food",
};

const WORDS_IN_A_CHECK = 90;

/** In any other language the checks take its `commonest` words in turn, so that none is easier. As in English, none needs Shift. */
export function checkText(
  check: CheckNumber,
  commonest: readonly string[] | undefined,
): string {
  if (commonest === undefined) return CHECK_TEXTS[check];
  return commonest
    .filter(
      (word) => /^[\p{Ll}\p{Lo}\p{M}]+$/u.test(word) && !word.includes("ß"),
    )
    .filter((_, rank) => rank % CHECKS.length === check - 1)
    .slice(0, WORDS_IN_A_CHECK)
    .join(" ");
}
