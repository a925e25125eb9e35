/** A right-to-left message has invisible marks round its values. What is stored or sent does without them. */
export function withoutIsolates(text: string): string {
  return text.replace(/[\u2066-\u2069]/g, "");
}
