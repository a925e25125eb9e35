import { expect } from "@playwright/test";
import { describeChart } from "../../src/engine/round/chart";
import { roundMachine } from "../../src/engine/round/machine";
import { test, type Learner } from "../drivers/learner";
import { perform } from "./acts";
import { Oracle } from "./oracle";
import { passedThrough, WALKS, type Step } from "./paths";
import type { Scene } from "./scenes";

function look({ page }: Learner) {
  return page.evaluate(() => {
    const round = document.querySelector<HTMLElement>('[data-testid="round"]');
    const find = (selector: string) =>
      round?.querySelector<HTMLElement>(selector);
    const stat = (name: string) =>
      Number(find(`[data-stat="${name}"]`)?.getAttribute("value"));
    return {
      state: round?.dataset.state,
      clock: round?.dataset.clock,
      dial: find('[role="timer"]')?.textContent,
      showsText:
        find('[data-testid="text"]')?.checkVisibility({
          visibilityProperty: true,
        }) ?? false,
      text: find('[data-testid="text"]')?.textContent,
      next: find("[data-next]")?.textContent,
      words: round?.innerText,
      hasKeys: document.activeElement === find("textarea"),
      figures: [stat("attempts"), stat("errors"), stat("active-ms")],
    };
  });
}

function shouldSee(oracle: Oracle, { game, text }: Scene, isBlurred: boolean) {
  const { state, clock, active, cursor } = oracle;
  const showsText = state === "playing" || state === "idle";
  const hasPanel = state !== "playing" && state !== "intro";
  const words = {
    intro: /Press . with your/,
    paused: /Paused/,
    idle: /Still there/,
    "level-complete": /Text complete|Your place is kept/,
    playing: /Restart/,
  }[state];
  return {
    state,
    clock,
    dial: `${Math.floor(active / 60)}:${String(active % 60).padStart(2, "0")}${clock}`,
    showsText,
    ...(state === "playing" && !isBlurred && { hasKeys: true }),
    ...(hasPanel && {
      figures: [oracle.attempts, oracle.errors, active * 1000],
    }),
    ...(!game.isQuiz && { words: expect.stringMatching(words) }),
    ...(showsText && text && { next: text[cursor] }),
    ...(showsText &&
      game.isQuiz && {
        text: oracle.isReviewing ? "review" : `question ${cursor + 1}`,
      }),
  };
}

/** Walks one path, and gives the rounds that were played on the way. */
async function walk(learner: Learner, scene: Scene, path: Step[]) {
  let oracle = new Oracle(scene.game);
  const rounds = new Set([oracle]);
  const done = ["open"];
  const check = () =>
    expect
      .poll(() => look(learner), {
        message: done.join(" → "),
        intervals: [10, 50],
      })
      .toMatchObject(shouldSee(oracle, scene, done.at(-1) === "blur"));

  await check();
  for (const { act, seconds } of path) {
    await (act.startsWith("sleep")
      ? learner.sleep(seconds)
      : learner.wait(seconds));
    oracle.pass(seconds);
    await perform(learner, scene, act);
    oracle = oracle.after(act);
    rounds.add(oracle);
    done.push(act);
    await check();
  }
  // Time passing shows whether the clock really is as it says.
  await learner.wait(2);
  oracle.pass(2);
  await check();
  return [...rounds];
}

for (const { scene, from, paths } of WALKS) {
  test(`${scene.name}, onwards from ${from}`, async ({ learner, page }) => {
    await learner.stopTime();
    const played: Oracle[] = [];
    for (const [visit, path] of paths.entries()) {
      await page.goto(scene.address(visit));
      played.push(
        ...(await walk(learner, scene, path)).filter(
          ({ attempts }) => attempts > 0,
        ),
      );
      if (!scene.game.isQuiz) {
        await learner.expectTotals({
          rounds: played.length,
          attempts: played.reduce((sum, { attempts }) => sum + attempts, 0),
          "active-ms": played.reduce(
            (sum, { active }) => sum + active * 1000,
            0,
          ),
        });
      }
      await page.evaluate(() =>
        ["hidden", "visibilityState"].map((name) =>
          Reflect.deleteProperty(document, name),
        ),
      );
    }
  });
}

test("the walks leave out no state and no transition of the chart", () => {
  const walked = new Set(
    WALKS.flatMap(({ scene, paths }) =>
      paths.flatMap((path) => passedThrough(scene, path)),
    ),
  );
  const { states, transitions } = describeChart(roundMachine);
  const ids = [...states, ...transitions].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !walked.has(id))).toEqual([]);
});
