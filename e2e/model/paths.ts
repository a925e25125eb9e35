import { createActor } from "xstate";
import { getShortestPaths } from "xstate/graph";
import { describeTransition } from "../../src/engine/round/chart";
import type { RoundEvent } from "../../src/engine/round/events";
import {
  phaseOf,
  roundMachine,
  type RoundSnapshot,
} from "../../src/engine/round/machine";
import { leftAt } from "../../src/engine/round/round";
import { instant } from "../../src/engine/time";
import { LONG_SLEEP, type Act } from "./acts";
import { SCENES, type Scene } from "./scenes";

/** An event of the chart, with what a person does to cause it and the seconds that pass first. */
export type Step = RoundEvent & { act: Act; seconds: number };

export interface Walks {
  scene: Scene;
  /** The state that they all pass through. */
  from: string;
  paths: Step[][];
}

// Each way of leaving stands just before its way back, so that ignored pairs cancel out.
const ANYWHERE: Act[] = [
  "right",
  "blur",
  "focus",
  "hide",
  "show",
  "escape",
  "enter",
  "click",
  "restart",
  "wait",
  "sleep, then right",
  "sleep, then escape",
];

function isPossible(act: Act, { game }: Scene, snapshot: RoundSnapshot) {
  const phase = phaseOf(snapshot);
  if (snapshot.matches({ paused: "hidden" }))
    return ["show", "blur", "focus"].includes(act);
  if (act === "wait" || act.startsWith("sleep"))
    return snapshot.context.alarm !== null;
  if (act === "enter") return phase === "paused" && !game.isQuiz;
  if (act === "skip") return phase === "intro";
  if (act === "stop" && !game.isQuiz)
    return phase === "paused" && snapshot.context.clock.hasStarted;
  return !(phase === "level-complete" && (act === "restore" || act === "stop"));
}

function stepsFrom(scene: Scene, snapshot: RoundSnapshot): Step[] {
  const { context } = snapshot;
  const { plan, state, found, now, alarm } = context;
  const right = plan.intro?.[found] ?? plan.activity.expected?.(state) ?? "y";
  return [...ANYWHERE, ...scene.acts]
    .filter((act) => isPossible(act, scene, snapshot))
    .map((act): Step => {
      const seconds =
        act === "wait"
          ? (alarm! - now) / 1000
          : act.startsWith("sleep")
            ? LONG_SLEEP
            : 1;
      const step = { act, seconds, at: instant(now + seconds * 1000) };
      switch (act) {
        case "right":
        case "sleep, then right":
          return { ...step, type: "input", input: right };
        case "wrong":
        case "backspace":
          return {
            ...step,
            type: "input",
            input: act === "wrong" ? "x" : "Backspace",
          };
        case "restart":
          return {
            ...step,
            type: "begin",
            plan: snapshot.matches("intro")
              ? { ...scene.plan }
              : { ...scene.plan, intro: [] },
          };
        case "restore":
          return {
            ...step,
            type: "begin",
            plan: { ...scene.plan, log: leftAt(context, step.at).log },
          };
        case "enter":
        case "click":
          return { ...step, type: "resume" };
        case "wait":
          return { ...step, type: "due" };
        case "sleep, then escape":
          return { ...step, type: "escape" };
        default:
          return { ...step, type: act };
      }
    });
}

/** Time and counts are left out, or there would be no end to the states. */
function nameOf({
  value,
  context: { clock, found, outcome, state },
}: RoundSnapshot) {
  const where = JSON.stringify(value).replace(/["{}]/g, "").replace(":", ".");
  const { misses, isReviewing } = state as {
    misses?: number;
    isReviewing?: boolean;
  };
  const notes = [
    clock.hasStarted && "started",
    where === "intro" && `${found} found`,
    isReviewing && "reviewing",
    where.startsWith("playing") && misses === 1 && "one miss",
    outcome,
  ];
  return [where, ...notes.filter(Boolean)].join(", ");
}

/** The states and transitions that the real chart passes through on a path, which ends by leaving. */
export function passedThrough(scene: Scene, path: Step[]) {
  const passed: string[] = [];
  const actor = createActor(roundMachine, {
    input: { plan: scene.plan, at: instant(0) },
    inspect: (seen) => {
      if (seen.type !== "@xstate.microstep") return;
      passed.push(
        ...seen._transitions.map(
          (transition) => describeTransition(transition).id,
        ),
      );
      passed.push(
        ...(seen.snapshot as RoundSnapshot)._nodes.map(({ id }) => id),
      );
    },
  });
  actor.start();
  for (const step of path) actor.send(step);
  if (!scene.game.isQuiz)
    actor.send({ type: "leave", at: actor.getSnapshot().context.now });
  actor.stop();
  return passed;
}

function walksOf(scene: Scene, walked: Set<string>): Walks[] {
  const shortest = getShortestPaths(roundMachine, {
    input: { plan: scene.plan, at: instant(0) },
    events: (snapshot) => stepsFrom(scene, snapshot),
    serializeState: nameOf,
    serializeEvent: (event) => (event as Step).act,
  });

  return shortest.flatMap(({ state, steps }) => {
    const there = steps.slice(1).map(({ event }) => event as Step);
    const options = stepsFrom(scene, state);
    const moves = options.filter((step) => state.can(step));
    // What the chart ignores here is tried all in one go, and must change nothing.
    const ignored = options.filter((step) => !moves.includes(step));
    const endings = moves.map((move) => [move]);
    if (scene.isExhaustive || phaseOf(state) === "intro") endings.push(ignored);

    const paths = endings
      .map((ending) => [...there, ...ending])
      .filter((path, index) => {
        const before = walked.size;
        for (const id of passedThrough(scene, path)) walked.add(id);
        return (
          scene.isExhaustive || walked.size > before || index === moves.length
        );
      });
    return paths.length > 0 ? { scene, from: nameOf(state), paths } : [];
  });
}

const walked = new Set<string>();

/** From every state that each scene can reach: the shortest way there, and then each way on. */
export const WALKS: Walks[] = SCENES.flatMap((scene) => walksOf(scene, walked));
