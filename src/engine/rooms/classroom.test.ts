import { expect, test } from "vitest";
import { unwantedStrings } from "../../content/english/unwanted";
import { CLUSTERS } from "../../content/grammar/clusters";
import { seededRandom } from "../random";
import { Refusal } from "../refusal";
import { packEntry } from "../round/log";
import { ms } from "../time";
import { Classroom } from "./classroom";
import type { VersusView } from "./messages";
import { readName } from "./names";
import { Seats, type Seat } from "./seats";

const RACE = { kind: "race", title: "", text: "abcde" } as const;

function classroom() {
  const room = new Classroom(
    new Seats("host", "screen", unwantedStrings, 0),
    CLUSTERS,
    seededRandom(1),
  );
  const enter = (name: string) =>
    room.seats.enter({ key: name, person: { name, character: "" } }) as Seat;
  const type = (seat: Seat, gap: number, heardAt: number) =>
    room.take(
      seat,
      {
        kind: "keys",
        round: "r",
        from: 0,
        log: packEntry({ gap: ms(gap) }).repeat(5),
      },
      3000 + heardAt,
    );
  const placings = (seat: Seat) => (
    room.tick(20_000),
    room
      .viewFor(seat, 20_000)
      .round!.placings!.map(({ name, figure, rank }) => [name, figure, rank])
  );
  return { room, enter, type, placings, ana: enter("Ana"), ben: enter("Ben") };
}

test("times are checked against the server's clock", () => {
  const { room, type, placings, ana, ben } = classroom();
  room.start("r", RACE, 0);
  expect(type(ana, 1000, 100)?.message).toContain("ahead");
  type(ben, 200, 8000);
  room.advance(room.step, 13_000);
  expect(placings(ana)).toEqual([
    ["Ben", 10, 1],
    ["Ana", 0, 2],
  ]);
});

test("ranking goes by gain on each pupil's last round, or is hidden", () => {
  const { room, type, placings, ana, ben } = classroom();
  for (const gap of [1200, 600]) {
    room.start("r", RACE, 0);
    type(ana, 400, 2000);
    type(ben, gap, 5 * gap);
    placings(ana);
  }
  room.ranking = "gain";
  expect(placings(ana)).toEqual([
    ["Ben", 20, 1],
    ["Ana", 30, 2],
  ]);
  room.ranking = "hidden";
  expect([placings(ana), placings(room.seats.screen)]).toEqual([
    [["Ana", 30, undefined]],
    [],
  ]);
});

test("nothing gives an answer away until its question closes", () => {
  const { room, ana, ben } = classroom();
  const view = () => room.viewFor(ana, 4000).round as VersusView;
  room.start("r", { kind: "versus", area: "tenses" }, 0);
  expect(view().question).toBeUndefined();
  room.tick(3000);
  room.take(ana, { kind: "answer", round: "r", question: 0, option: 0 }, 3500);
  expect([
    view().closed,
    view().own,
    room.lanes(4000).map(([, , score]) => score),
  ]).toEqual([undefined, undefined, [0, 0]]);
  room.take(ben, { kind: "answer", round: "r", question: 0, option: 1 }, 3600);
  room.tick(4000);
  expect(room.lanes(4000).map(([, , score]) => score)).toEqual(
    view().closed!.right === 0 ? [10, 0] : [0, 10],
  );
  expect(view().own!.content).toMatchObject({
    seed: 0,
    questions: { length: 1 },
  });
});

test("a dropped player is waited for over a minute, and a room takes 40", () => {
  const { room, enter, type, ana, ben } = classroom();
  room.start("r", RACE, 0);
  type(ana, 400, 2000);
  ben.droppedAt = 3000;
  room.tick(75_000);
  expect([room.step, enter("Ben")]).toEqual(["r running", ben]);
  expect(
    Array.from({ length: 39 }, (_, seat) => enter(`P${seat}`)).filter(
      (one) => one instanceof Refusal,
    ),
  ).toHaveLength(1);
});

test("rude names are refused, and real ones that hold a rude string are not", () => {
  const isTaken = (name: string) =>
    !(readName(name, unwantedStrings) instanceof Refusal);
  expect(
    ["Cassie", "Hassan", "Michelle", "Shital", "李明"].filter(isTaken),
  ).toHaveLength(5);
  expect(["sh1t", "f u c k", "Big Ass", " \u200b"].filter(isTaken)).toEqual([]);
});

test("a finish in under a second has no speed, and still wins", () => {
  const { room, type, placings, ana, ben } = classroom();
  room.start("r", RACE, 0);
  type(ana, 400, 2000);
  type(ben, 100, 500);
  expect(placings(ana)).toEqual([
    ["Ben", 0, 1],
    ["Ana", 30, 2],
  ]);
});
