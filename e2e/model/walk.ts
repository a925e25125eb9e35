import { expect } from "@playwright/test";
import type { Learner } from "../drivers/learner";
import { isMove, onWaking, perform } from "./acts";
import type { Oracle } from "./oracle";
import type { Walks } from "./paths";
import type { Scene } from "./scene";
import { look, shouldSee } from "./sight";
import type { Step } from "./steps";

/** Walks one path, and gives the rounds that were played on the way. */
async function walkPath(learner: Learner, scene: Scene, path: Step[]) {
  let oracle = scene.oracle(true);
  const rounds = [oracle];
  const done = ["open"];
  const check = () =>
    expect
      .poll(() => look(learner.page), {
        message: done.join(" → "),
        intervals: [10, 20, 50],
      })
      .toMatchObject(shouldSee(oracle, done.at(-1) === "blur"));

  await check();
  for (const { act, after } of path) {
    const deed = onWaking(act);
    await (deed === act
      ? learner.page.clock.runFor(after)
      : learner.sleep(after / 1000));
    oracle.pass(after);
    await (isMove(deed)
      ? scene.make(deed, learner, oracle)
      : perform(learner, deed));
    if (deed === "restart")
      rounds.push((oracle = scene.oracle(oracle.state === "intro")));
    else oracle.take(deed);
    done.push(act);
    await check();
  }
  // Time passing shows whether the clock really is as it says.
  await learner.wait(2);
  oracle.pass(2000);
  await check();
  return rounds;
}

export const titleOf = ({ scene, from }: Walks) =>
  `${scene.name}, onwards from ${from}`;

/** Checks the page after every step of every path, and the totals after each path. */
export async function walk(learner: Learner, { scene, paths }: Walks) {
  const { page } = learner;
  await learner.stopTime();
  const address = await scene.prepare(learner);
  const kept: Oracle[] = [];
  const sum = (count: "attempts" | "active") =>
    kept.reduce((total, round) => total + round[count], 0);
  for (const [visit, path] of paths.entries()) {
    await page.goto(address(visit));
    const rounds = await walkPath(learner, scene, path);
    kept.push(...rounds.filter(({ attempts }) => attempts > 0));
    if (scene.totals !== "none")
      await learner.expectTotals({
        rounds: kept.length,
        attempts: scene.totals === "typing" ? sum("attempts") : 0,
        "active-ms": sum("active"),
      });
    await page.evaluate(() =>
      ["hidden", "visibilityState"].map((name) =>
        Reflect.deleteProperty(document, name),
      ),
    );
  }
}
