import { expect } from "@playwright/test";
import { reachText } from "../drivers/journey";
import type { Learner } from "../drivers/learner";
import { linesOf, onPad } from "../drivers/numberPad";
import { addPerson, button } from "../drivers/school";
import { ARCADE, openGame, typeTargets } from "../games/arcade";
import type { Viewer } from "./viewer";

async function lookAtResult(learner: Learner, viewer: Viewer, state: string) {
  await learner.expectState("level-complete");
  await viewer.look(state);
}

/** Types a timed test's start, with a slip, and lets its time run out. */
async function runOut(learner: Learner, seconds: number) {
  const text = await learner.shownText();
  await learner.typeEvery(0.2, `${text.slice(0, 12)}q${text.slice(12, 20)}`);
  await learner.wait(seconds);
}

export async function tests(learner: Learner, viewer: Viewer) {
  const { page } = learner;
  await page.clock.install();
  await page.goto("#/test?words=10&seed=1");
  const text = await learner.shownText();
  await learner.type(text.slice(0, 5));
  await learner.press("Escape");
  await viewer.look("a paused test", "Carry on");
  await learner.press("Enter");
  await learner.typeEvery(0.2, text.slice(5));
  await page.getByText("All figures").click();
  await lookAtResult(learner, viewer, "a test's result");
  await viewer.dialog("Certificate", "a test's certificate");

  await viewer.open("test?seconds=10&material=prose&seed=136");
  await runOut(learner, 10);
  await lookAtResult(learner, viewer, "a prose test's result");
  await viewer.dialog("Certificate", "a prose test's certificate");

  await viewer.open("test?seconds=60&fail=error&seed=1");
  await runOut(learner, 1);
  await viewer.look("a failed test");

  await viewer.open("test?seconds=10&material=ten-key&seed=a");
  const [first, second] = await linesOf(learner);
  await onPad(page, `${first}\n${second}1\n`);
  await learner.wait(10);
  await lookAtResult(learner, viewer, "a ten-key test's result");
  await viewer.dialog("Certificate", "a ten-key certificate");

  await viewer.open("type?text=br+the+br+the+br&title=Bears");
  await learner.expectState("playing");
  await learner.typeEvery(0.5, "br thxe ");
  await page.clock.fastForward(31_000);
  await learner.expectState("idle");
  await viewer.look("an idle round");
  await learner.typeEvery(0.5, "br the br");
  await lookAtResult(learner, viewer, "a text's result");

  for (const route of ["", "ten-key", "badges", "coach", "progress"])
    await viewer.visit(route, `#/${route} with rounds`);
  await viewer.dialog("Print a report", "a learner's report");
  await page.getByRole("link", { name: "Bears" }).click();
  await button(page, "Watch the replay").click();
  await viewer.look("a past round");
  await viewer.dialog("Delete this round");
  await learner.press("Control+k");
  await expect(page.getByRole("dialog")).toBeVisible();
  await viewer.look("the palette");
}

export async function lessons(learner: Learner, viewer: Viewer) {
  const { page } = learner;
  await page.goto("#/courses/en/home-1");
  await reachText(learner);
  await viewer.look("a lesson");
  await learner.type("x".repeat(30) + (await learner.shownText()));
  await viewer.look("a lesson not passed", "Not quite yet");

  await viewer.open("journey/meadow-check");
  await reachText(learner);
  await page.keyboard.type(await learner.shownText(), { delay: 10 });
  await lookAtResult(learner, viewer, "a land's check");
  await button(page, "Read on").click();
  await viewer.look("a land's end");
  await viewer.dialog("Certificate", "a land's certificate");

  await viewer.open("coach/path");
  await page.getByLabel("No, I type by touch").check();
  await button(page, "Set my path").click();
  await viewer.look("the coach's path", "Milestones");

  await addPerson(page, "Ana", "Benjamin");
  await button(page, "Rename Benjamin").waitFor();
  await viewer.look("two people");
  for (const opener of [
    "Rename Benjamin",
    "Delete Benjamin",
    "Ana: switch person",
  ])
    await viewer.dialog(opener);
}

export async function arcade(learner: Learner, viewer: Viewer) {
  for (const game of ARCADE) {
    await openGame(learner, `${game}?keys=asdf&length=20&timer=off`);
    await typeTargets(learner, 1, (target) => `x${target}`);
    await learner.press("Escape");
    await viewer.look(`${game} paused`, "Carry on");
    await learner.press("Enter");
    await learner.expectState("playing");
    await typeTargets(learner);
    await lookAtResult(learner, viewer, `${game}'s result`);
  }
}
