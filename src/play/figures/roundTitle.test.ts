import { expect, test } from "vitest";
import { LADDER } from "../../core/content/english/levels";
import { roundTitle } from "./roundTitle";

test.for([
  [{ kind: "test", href: "#/test?words=25" }, "25-word test"],
  [{ kind: "test", href: "#/coach/today" }, "Gespeichert"],
  [{ kind: "level", level: 2 }, LADDER[1]!.name],
] as const)("a round from %j is titled %s", ([source, title]) => {
  expect(roundTitle({ source, title: "Gespeichert" })).toBe(title);
});
