import { expect, test } from "vitest";
import { drawingFor } from "../../../core/boards/onBoard";
import { us } from "../../../core/content/layouts/us";
import { toPassage } from "../../../core/typing/passage";
import type { Script } from "../../../core/typing/script";
import type { TypingPlan } from "../plan";
import { withScheme } from "./schemePlan";

test("a round is filed under its layout, whatever the board lacks", () => {
  const own = { ...us, id: "own", keymap: "split36\na" };
  const plan = {
    setup: { passage: toPassage("a a") },
    layout: drawingFor({ board: "", fingers: "" }, "both")(own),
  } as TypingPlan;
  expect(withScheme(plan, { scheme: "telex" } as Script).label.layout).toBe(
    "own",
  );
});
