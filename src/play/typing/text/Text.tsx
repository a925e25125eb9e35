import { lazy, type ReactElement } from "react";
import type { Settings } from "../../../core/history/settings";
import type { Attempt, TypingState } from "../../../core/typing/typing";
import { WhenReady } from "../../../ui/WhenReady";
import { PlainText } from "./PlainText";

export interface TextProps {
  readonly state: TypingState;
  /** The wrong key to shake at. */
  readonly miss: Attempt | undefined;
  /** The index of the pace marker. */
  readonly marker: number | undefined;
  /** A scheme's text keeps its rows. */
  readonly lines?: Settings["lines"];
}

const NativeText = lazy(async () => ({
  default: (await import("../schemes/NativeText")).NativeText,
}));

const ScrollingText = lazy(() =>
  import("../scrolling/ScrollingText").then(
    (code) => ({ default: code.ScrollingText }),
    () => ({ default: PlainText }),
  ),
);

export function Text(props: TextProps): ReactElement {
  const { script } = props.state.passage;
  return script ? (
    <WhenReady>
      <NativeText {...props} script={script} />
    </WhenReady>
  ) : props.lines === "one" ? (
    <WhenReady space={<PlainText {...props} />}>
      <ScrollingText {...props} />
    </WhenReady>
  ) : (
    <PlainText {...props} />
  );
}
