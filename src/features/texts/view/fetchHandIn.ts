import type { TextHandIn } from "./TextHandIn";

/** The first script lists every file that one of its imports needs. Through this, it lists one. */
export default async function fetchHandIn(): Promise<typeof TextHandIn> {
  return (await import("./TextHandIn")).TextHandIn;
}
