// @vitest-environment jsdom
import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { onBoard } from "../../../../core/boards/onBoard";
import { us } from "../../../../core/content/layouts/us";
import type { Stroke } from "../../../../core/review/strokes";
import { Fingers } from "./Fingers";

test("a letter on a thumb counts for that thumb and its hand, and Space for neither", () => {
  const layout = onBoard(us, { board: "", fingers: "KeyE.4" });
  const strokes = Array.from("e ", (key) => ({ key }) as Stroke);
  render(<Fingers {...{ layout, strokes }} />);
  const textOf = (name: string) =>
    screen.getByRole("group", { name }).textContent;
  expect(textOf("Left hand")).toMatch(/^Left hand – · \d+%.*thumb – \d+%$/);
  expect(textOf("Right hand")).not.toMatch(/thumb|%/);
  expect(textOf("Thumbs")).toContain("%");
});
