import { expect, test } from "vitest";
import type { SchoolClient } from "../../../scripts/schoolClient";
import { DAY, MINUTE } from "../../core/time";
import { cardCode } from "../../features/classes/model/codes";
import { PICTURES } from "../../features/classes/model/people";
import { roundOf } from "../../features/classes/model/testing/rounds";
import { KEYS } from "./database/tables";
import { openCampus, openLesson } from "./testing/campus";

const isIn = async (client: SchoolClient) =>
  (await client.post("devices", {})).status === 200;

test("of the first links only one makes an administrator, and only once", async () => {
  const { school, browser } = await openCampus();
  const [first, second] = [
    (await school.announce(""))!,
    (await school.announce(""))!,
  ];
  const tries = await Promise.allSettled([
    browser().accept(first),
    browser().accept(first),
  ]);
  expect(tries.map(({ status }) => status).sort()).toEqual([
    "fulfilled",
    "rejected",
  ]);
  await expect(browser().accept(second)).rejects.toThrow("link-spent");
  expect(await school.announce("")).toBeUndefined();
});

test("an invitation lasts a week, and a pairing ten minutes", async () => {
  const { teacher, browser, time } = await openLesson();
  for (const [route, lasts] of [
    ["invite", 7 * DAY],
    ["pair", 10 * MINUTE],
  ] as const) {
    const { secret } = await teacher.ask(route, { role: "teacher" });
    time.now += lasts - 1;
    expect(
      (await browser().post("lookUp", { browser: "", secret })).status,
    ).toBe(200);
    time.now += 1;
    await expect(browser().accept(secret)).rejects.toThrow("link-spent");
  }
});

test("nobody signs themselves up unless the server is open", async () => {
  const [shut, open] = [
    await openCampus(),
    await openCampus({ isOpenToAll: true }),
  ];
  await expect(shut.browser().ask("enrol", { name: "Dee" })).rejects.toThrow(
    "forbidden",
  );
  expect(await open.browser().ask("enrol", { name: " Dee " })).toMatchObject({
    name: "Dee",
    role: "learner",
  });
});

test("names are listed, and pictures work, only for the hour that the door is open", async () => {
  const { teacher, group, browser, cards, time } = await openLesson();
  const knock = {
    browser: "",
    code: (await teacher.page(group)).code.toUpperCase(),
  };
  const picture = { ...knock, pupil: cards[0]!.id, picture: cards[0]!.picture };
  await expect(browser().ask("listNames", knock)).rejects.toThrow("door-shut");
  await teacher.ask("moveDoor", { class: group, isOpen: true });
  expect(
    (await browser().ask("listNames", knock)).pupils.map(({ name }) => name),
  ).toEqual(["Ana S.", "Ben C."]);
  expect(await browser().ask("showPicture", picture)).toMatchObject({
    name: "Ana Silva",
    isOwn: false,
  });
  time.now += 60 * MINUTE;
  await expect(browser().ask("showPicture", picture)).rejects.toThrow(
    "door-shut",
  );
});

test("one class's open door lets nobody in to another", async () => {
  const { teacher, browser, cards } = await openLesson();
  const { id } = await teacher.makeClass("Open", []);
  await teacher.ask("moveDoor", { class: id, isOpen: true });
  const asked = {
    browser: "",
    code: (await teacher.page(id)).code,
    pupil: cards[0]!.id,
    picture: cards[0]!.picture,
  };
  await expect(browser().ask("showPicture", asked)).rejects.toThrow("gone");
});

test("five wrong pictures lock a name, even when they come at once, and leave its card working", async () => {
  const {
    teacher,
    group,
    browser,
    cards: [ana],
  } = await openLesson();
  await teacher.ask("moveDoor", { class: group, isOpen: true });
  const { code } = await teacher.page(group);
  const show = async (picture: string) =>
    (
      await browser().post("showPicture", {
        browser: picture,
        code,
        pupil: ana!.id,
        picture,
      })
    ).refused;
  const answers = await Promise.all(
    PICTURES.filter((one) => one !== ana!.picture).map(show),
  );
  expect(answers.filter((one) => one === "wrong-picture")).toHaveLength(4);
  expect(await show(ana!.picture)).toBe("name-locked");
  await browser().showCard(ana!.secret);
  await teacher.ask("freeName", { pupil: ana!.id });
  expect(await show(ana!.picture)).toBeUndefined();
});

test("guessing is limited, and locks out neither the school nor a card's link", async () => {
  const {
    teacher,
    group,
    browser,
    cards: [ana],
  } = await openLesson();
  await teacher.ask("moveDoor", { class: group, isOpen: true });
  const { code } = await teacher.page(group);
  const from = (address?: string) =>
    Object.assign(browser(), {
      headers: address ? { "x-forwarded-for": address } : {},
    });

  const guesser = from();
  for (let guess = 0; guess < 10; guess++)
    await expect(guesser.showCard("b".repeat(12))).rejects.toThrow(
      "no-such-code",
    );
  await expect(guesser.showCard(cardCode(ana!.secret))).rejects.toThrow(
    "too-many-guesses",
  );

  for (const address of [undefined, "203.0.113.9"]) {
    for (let guess = 0; guess < 200; guess++)
      await from(address).post("listNames", {
        browser: `${guess}`,
        code: "bbbbbb",
      });
    await expect(from(address).showCard("b".repeat(12))).rejects.toThrow(
      "too-many-guesses",
    );
    await from(address).showCard(ana!.secret);
  }
  await from().showCard(cardCode(ana!.secret));
  await from().ask("listNames", { browser: "new", code });
  await expect(
    from("203.0.113.9").showCard(cardCode(ana!.secret)),
  ).rejects.toThrow("too-many-guesses");
  await expect(
    from("203.0.113.9").ask("listNames", { browser: "new", code }),
  ).rejects.toThrow("too-many-guesses");
});

test("part of a card's code is no code", async () => {
  const { browser, cards } = await openLesson();
  for (const length of [0, 11])
    await expect(
      browser().showCard(cards[0]!.secret.slice(0, length)),
    ).rejects.toThrow("no-such-code");
});

test("a card is printed again as it was, and a new one signs the old out everywhere", async () => {
  const { teacher, group, browser, cards, ana, ben } = await openLesson();
  expect(await teacher.ask("cards", { class: group })).toEqual(cards);
  const [line, { secret: pairing }] = [
    await ana.connect(),
    await ana.ask("pair", {}),
  ];
  await teacher.ask("replaceCard", { pupil: ana.person });
  expect(await line.closed).toBe("signed-out");
  await expect(
    ana.ask("send", { clock: ana.clock, changes: [] }),
  ).rejects.toThrow("signed-out");
  await expect(browser().showCard(cards[0]!.secret)).rejects.toThrow(
    "no-such-code",
  );
  await expect(browser().accept(pairing)).rejects.toThrow("link-spent");
  await browser().showCard(
    (await teacher.ask("cards", { class: group }))[0]!.secret,
  );
  expect(await isIn(ben)).toBe(true);
});

test("a shared computer's sign-in ends after half an hour unused, and can then only send", async () => {
  const { ana, ben, teacher, group, time } = await openLesson();
  await ben.ask("claimDevice", { isOwn: true });
  time.now += 29 * MINUTE;
  await ana.ask("stillHere", {});
  time.now += 29 * MINUTE;
  // A page's own fetching is no use of it.
  await ana.sync();
  time.now += MINUTE;
  expect([await isIn(ana), await isIn(ben)]).toEqual([false, true]);
  expect(
    await ana.ask("send", { clock: ana.clock, changes: [roundOf("late")] }),
  ).toEqual({ refused: [] });
  expect((await teacher.page(group)).pupils[0]!.rounds).toBe(1);
});

test("the next child's sign-in ends the last one's, whose sign-out then leaves it alone", async () => {
  const { ana: computer, cards, browser } = await openLesson();
  const copied = Object.assign(browser(), {
    person: computer.person,
    cookies: new Map(computer.cookies),
  });
  await computer.showCard(cards[1]!.secret);
  expect(await isIn(copied)).toBe(false);
  const ben = computer.person;
  await Object.assign(computer, { person: cards[0]!.id }).ask("signOut", {});
  expect(await isIn(Object.assign(computer, { person: ben }))).toBe(true);
});

test("cookies are HttpOnly and SameSite, and Secure behind HTTPS, and no secret is stored", async () => {
  const { browser, cards, teacher, database } = await openLesson();
  const asked = { browser: "", secret: cards[0]!.secret };
  const [plain, secure] = [
    browser(),
    Object.assign(browser(), { headers: { "x-forwarded-proto": "https" } }),
  ];
  expect((await plain.post("showCard", asked)).cookies).toEqual([
    expect.stringMatching(/^[^;]+; HttpOnly; SameSite=Strict$/),
    expect.stringMatching(/^[^;]+; Max-Age=\d+; HttpOnly; SameSite=Strict$/),
  ]);
  for (const cookie of (await secure.post("showCard", asked)).cookies)
    expect(cookie).toContain("Secure");

  const secrets = [
    ...plain.cookies.values(),
    asked.secret.slice(0, 12),
    (await teacher.ask("pair", {})).secret,
  ];
  for (const table of Object.keys(KEYS)) {
    const rows = JSON.stringify(
      await database.db
        .selectFrom(table as never)
        .selectAll()
        .execute(),
    );
    for (const secret of secrets) expect(rows).not.toContain(secret);
  }
});
