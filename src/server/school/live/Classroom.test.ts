import { LocalPresence } from "@colyseus/core";
import { expect, test } from "vitest";
import {
  SILENCE,
  type Doing,
  type LiveNews,
} from "../../../features/classes/model/live";
import { Bulletins } from "./bulletins";
import { Classroom } from "./Classroom";

/** A teacher on one process, and a pupil on another. */
function lesson() {
  const bulletins = new Bulletins(new LocalPresence());
  const [teachers, pupils] = [
    new Classroom("c", bulletins),
    new Classroom("c", bulletins),
  ];
  const [seen, told] = [{} as Record<string, Doing | null>, [] as LiveNews[]];
  teachers.addWatcher({
    tell: (news) => news.kind === "doings" && Object.assign(seen, news.doings),
  });
  pupils.addPupil({ tell: (news) => told.push(news), repeat() {} });
  return {
    told,
    pupils,
    say: (line: string, doing: Doing | null) =>
      bulletins.post({ kind: "doing", class: "c", pupil: "ana", line, doing }),
    after(time: number) {
      teachers.tick(performance.now() + time);
      return seen.ana?.presence ?? "off";
    },
  };
}

test("a pupil is told while they are watched, and when that has lapsed", () => {
  const { told, pupils } = lesson();
  expect(told.at(-1)).toEqual({ kind: "watched", isWatched: true });
  pupils.tick(performance.now() + 60_000);
  expect(told.at(-1)).toEqual({ kind: "watched", isWatched: false });
});

test("of two tabs, the one in use speaks for the pupil", () => {
  const { say, after } = lesson();
  say("1", { presence: "typing" });
  say("2", { presence: "away", isHidden: true });
  expect(after(0)).toBe("typing");
  say("1", null);
  expect(after(0)).toBe("away");
});

test("silence is off within two seconds, but for a hidden tab", () => {
  const { say, after } = lesson();
  say("1", { presence: "stuck" });
  expect([after(0), after(SILENCE + 1)]).toEqual(["stuck", "off"]);
  expect(SILENCE).toBeLessThan(2000);
  say("1", { presence: "away", isHidden: true });
  expect([after(5000), after(60_000)]).toEqual(["away", "off"]);
});
