import { changed, type Message } from "./tokens.ts";

const [FIRST_STRONG_ISOLATE, END_OF_ISOLATE] = ["\u2068", "\u2069"];

/** Each name or number in a right-to-left sentence keeps its own direction, and moves nothing round it. */
export function isolated(message: Message): Message {
  return changed(message, (token) =>
    typeof token === "string"
      ? [token]
      : [FIRST_STRONG_ISOLATE, token, END_OF_ISOLATE],
  );
}
