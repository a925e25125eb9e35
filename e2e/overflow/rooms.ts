import { expect } from "@playwright/test";
import { RoomClient } from "../../scripts/roomClient";
import { withoutIsolates } from "../../src/core/isolates";
import type { Learner } from "../drivers/learner";
import { button } from "../drivers/school";
import { Viewer } from "./viewer";
import { translated } from "../drivers/translated";

const NAMES = ["Maximilian Weber", "Ben", "ليلى"];

async function fill(viewer: Viewer, code: string) {
  const { origin } = new URL(viewer.page.url());
  const others = [];
  for (const name of NAMES)
    others.push(await RoomClient.join(origin, code, name));
  return others;
}

export async function hosting(learner: Learner, viewer: Viewer) {
  const { page } = learner;
  await page.goto("#/rooms");
  await button(page, "Open a room").click();
  const code = withoutIsolates(await page.getByTestId("room-code").innerText());
  const others = await fill(viewer, code);
  await button(page, "Remove Ben").waitFor();
  await viewer.look("the host's lobby");
  await viewer.dialog("Close the room");

  const opened = page.context().waitForEvent("page");
  await button(page, "Projector view").click();
  const { language, translate } = viewer;
  const board = new Viewer(
    translated(await opened, translate),
    language,
    translate,
  );
  await board.look("the board's lobby", "3 of 40 players");

  await page.getByLabel("Race text").fill("one two three");
  await page.getByRole("checkbox", { name: "Play too" }).check();
  await button(page, "Start").click();
  await expect(learner.round).toHaveAttribute("data-clock", "running");
  await page.keyboard.type("one two three", { delay: 100 });
  await viewer.look("the host's race");
  await board.look("the board's race");
  await button(page, "End the race now").click();
  await page.getByTestId("podium").waitFor();
  await viewer.look("the host's podium");
  await board.look("the board's podium");

  await button(page, "Next round").click();
  await page.getByRole("radio", { name: "Grammar Versus" }).check();
  await viewer.look("the host's lobby, for a quiz");
  await button(page, "Start").click();
  await button(page, "Close the question").click();
  await button(page, "Next question").waitFor();
  await viewer.look("the host's verdict");
  await board.look("the board's verdict");
  await Promise.all(others.map(({ room }) => room.leave()));
}

export async function joining(learner: Learner, viewer: Viewer) {
  const { page } = learner;
  await page.goto("#/rooms");
  const host = await RoomClient.host(new URL(page.url()).origin);
  const advance = () =>
    host.send({ kind: "advance", from: host.view!.round!.step });
  await fill(viewer, host.room.roomId);
  await viewer.open(`rooms/${host.room.roomId}`);
  await page.getByLabel("Your name").fill("Ana");
  await learner.press("Enter");
  await page.getByTestId("room-code").waitFor();
  await viewer.look("a pupil's lobby");

  host.send({
    kind: "start",
    game: { kind: "race", title: "", text: "one two" },
  });
  await page.getByTestId("countdown").waitFor();
  await viewer.look("a pupil's countdown");
  await expect(learner.round).toHaveAttribute("data-clock", "running");
  await learner.type("one ");
  await viewer.look("a pupil's race");
  await learner.type("two");
  await viewer.look("a pupil's finish", "You have finished");
  advance();
  await page.getByTestId("podium").waitFor();
  await viewer.look("a pupil's podium");

  host.send({ kind: "start", game: { kind: "versus", area: "tenses" } });
  await page.getByTestId("question").waitFor();
  await learner.press("Digit1");
  await viewer.look("a pupil's question", "Your answer is in");
  advance();
  await page.locator("[data-verdict]").waitFor();
  await viewer.look("a pupil's verdict");
  host.send({ kind: "close" });
  await viewer.look("a closed room", "closed this room");
}
