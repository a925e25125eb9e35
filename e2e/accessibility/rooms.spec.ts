import { expect, type Page } from "@playwright/test";
import { RoomClient } from "../../scripts/roomClient";
import { audit } from "../drivers/audit";
import { test } from "../drivers/learner";
import { expectFocusShown, tabTo, take } from "./tabbing";

const button = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true });

/** Notes all that the room's announcer says from here on. */
async function listen(page: Page) {
  await page.getByTestId("announcer").evaluate((announcer) => {
    const heard: string[] = [];
    Object.assign(window, { heard });
    new MutationObserver(
      () => announcer.textContent && heard.push(announcer.textContent),
    ).observe(announcer, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  return () => page.evaluate<string[]>("window.heard");
}

test("a host runs a race and a quiz by the keys alone", async ({
  learner,
  page,
  baseURL,
}) => {
  await page.goto("#/rooms");
  await take(button(page, "Open a room"));
  const code = (await page.getByTestId("room-code").textContent())!;
  const join = (name: string) => RoomClient.join(baseURL!, code, name);
  const pupils = [];
  for (const name of ["Ana", "Ben", "Cy", "Di"]) pupils.push(await join(name));
  await button(page, "Remove Di").waitFor();
  await audit(page, "the host's lobby");
  await take(button(page, "Remove Di"));
  await expect(page.getByText("3 of 40 players")).toBeVisible();
  await expectFocusShown(page);

  await take(button(page, "Start"), "Shift+Tab");
  await page.getByTestId("countdown").waitFor();
  const late = await join("Ed");
  await button(page, "Remove Ed").waitFor();
  await audit(page, "the host's countdown");
  await take(button(page, "Remove Ed"));
  await expect.poll(() => late.told).toContain("removed");
  await expect(page.getByTestId("countdown")).toHaveCount(0);
  await take(button(page, "End the race now"), "Shift+Tab");
  await take(button(page, "Add to the gradebook"));
  await expect(page.getByText("nothing to add")).toBeVisible();
  await audit(page, "the host's podium");
  await take(button(page, "Next round"), "Shift+Tab");

  await tabTo(page.getByRole("radio", { name: "Typing race" }));
  await learner.press("ArrowRight");
  await learner.press("Enter");
  await take(button(page, "Close the question"));
  await expect(button(page, "Next question")).toBeFocused();
  await audit(page, "the host's question");
  await take(button(page, "Close the room"));
  await take(button(page, "Close it"));
  await expect(page.getByRole("alert")).toContainText("closed this room");
  await expectFocusShown(page);
});

test("a pupil is told of each turn in a room once, and plays by the keys alone", async ({
  learner,
  page,
  baseURL,
}) => {
  const host = await RoomClient.host(baseURL!);
  const code = host.room.roomId;
  const ben = await RoomClient.join(baseURL!, code, "Ben");
  const advance = async () => {
    const from = host.view!.round!.step;
    host.send({ kind: "advance", from });
    await expect.poll(() => host.view!.round!.step).not.toBe(from);
  };
  await page.goto("#/rooms");
  await expect(page.getByLabel("Room code")).toBeFocused();
  await learner.type(`${code}\n`);
  await expect(page.getByLabel("Your name")).toBeFocused();
  await learner.type("Ana\n");
  await page.getByTestId("room-code").waitFor();
  const heard = await listen(page);
  await audit(page, "a pupil's lobby");

  host.send({
    kind: "start",
    game: { kind: "race", title: "Two words", text: "one two" },
  });
  await page.getByTestId("countdown").waitFor();
  await audit(page, "a pupil's countdown");
  await expect(learner.round).toHaveAttribute("data-clock", "running");
  await learner.type("one ");
  await audit(page, "a pupil's race");
  await learner.type("two");
  await expect(page.getByText("You have finished").first()).toBeVisible();
  await advance();
  await page.getByTestId("podium").waitFor();
  await audit(page, "a pupil's podium");

  host.send({ kind: "start", game: { kind: "versus", area: "tenses" } });
  await page.getByTestId("question").waitFor();
  await learner.press("Digit1");
  await expect(page.getByText("Your answer is in").first()).toBeVisible();
  await audit(page, "a pupil's question");
  await advance();
  await page.locator("[data-verdict]").waitFor();
  await audit(page, "a pupil's verdict");
  expect(await heard()).toEqual([
    "Get ready: the race starts in three seconds.",
    "Go!",
    expect.stringMatching(
      /^The round is over\. 1, Ana, \d+ WPM\. 2, Ben, 0 WPM\. You are number 1 of 2\.$/,
    ),
    "Get ready for the first question.",
    expect.stringMatching(/^Question 1 of 10\. .*blank.* 1: .+\. 2: .+\.$/),
    expect.stringMatching(
      /^(Right! \+10|Not this time\.) The answer is “.+”\. .+/,
    ),
  ]);
  host.send({ kind: "close" });
  await expect.poll(() => ben.told).toContain("closed");
});
