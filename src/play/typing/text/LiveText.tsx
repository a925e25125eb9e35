import type { ReactElement } from "react";
import { useRoundReading } from "../../round/useRoundReading";
import { activeTime } from "../../../core/round/round";
import { markerIndex } from "../../../core/typing/markerIndex";
import { freshMiss } from "../attempts";
import { Text, type TextProps } from "./Text";
import type { TypingActor } from "../plan";

export interface LiveTextProps {
  readonly actor: TypingActor;
  readonly id: string;
  readonly lines?: TextProps["lines"];
}

export function LiveText({ actor, id, lines }: LiveTextProps): ReactElement {
  const round = useRoundReading(actor, (whole) => whole);
  const marker = useRoundReading(actor, (whole, at) =>
    markerIndex(whole.state, activeTime(whole, at)),
  );
  const { layout } = round.plan;
  return (
    <div
      id={id}
      data-testid="text"
      lang={layout.language ?? layout.homeTag ?? ""}
    >
      <Text
        state={round.state}
        miss={freshMiss(round)}
        marker={marker}
        lines={lines}
      />
    </div>
  );
}
