import { play } from "../../browser/sound";
import { settings } from "../../browser/storage/settings";
import type { RoundActor } from "../../engine/round/machine";
import { onAttempt } from "./useTyping";

export function soundAttempts(actor: RoundActor): () => void {
  return onAttempt(actor, ({ isRight }, { outcome }) => {
    if (settings.get().sound === "off") return;
    if (outcome === "finished") play("finished");
    else play(isRight ? "right" : "wrong");
  });
}
