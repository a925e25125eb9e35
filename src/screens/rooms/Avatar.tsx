import type { ReactElement } from "react";
import { Sprite } from "../../activities/grammar/Sprite";
import type { Pose } from "../../content/grammar/character";
import { CHARACTERS } from "../../content/grammar/characters/all";

export function Avatar({
  character,
  pose = "idle",
}: {
  readonly character: string;
  readonly pose?: Pose;
}): ReactElement {
  return (
    <Sprite
      character={CHARACTERS.find(({ id }) => id === character) ?? CHARACTERS[0]}
      pose={pose}
    />
  );
}
