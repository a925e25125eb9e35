import { settings } from "../../browser/storage/settings";
import type { RoundActor } from "../../engine/round/machine";
import { onAttempt } from "./useTyping";

export function soundAttempts(actor: RoundActor): (() => void) | undefined {
  if (settings.get().sound === "off") return undefined;
  const player = import("../../browser/sound").catch(() => undefined);
  return onAttempt(actor, ({ isRight }, { outcome }) => {
    const sound = isRight ? "right" : "wrong";
    void player.then((own) =>
      own?.play(outcome === "finished" ? outcome : sound),
    );
  });
}
