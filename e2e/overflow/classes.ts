import { homework } from "../classes/homework";
import {
  button,
  link,
  Member,
  Teacher,
  type Campus,
} from "../drivers/classroom";
import { translated, translatorFor } from "../drivers/translated";
import { LAPTOP, Viewer } from "./viewer";

export async function onTheServer(campus: Campus, language: string) {
  const translate = await translatorFor(language);
  campus.front = `${campus.server.address}?lang=${language}`;
  const viewer = async () => {
    const page = await campus.computer({
      viewport: LAPTOP,
      reducedMotion: "reduce",
    });
    return new Viewer(translated(page, translate), language, translate);
  };
  const [desk, seat] = [await viewer(), await viewer()];
  const [teacher, pupil] = [new Teacher(desk.page), new Member(seat.page)];
  const { page } = teacher;

  await page.goto(campus.invitation);
  await desk.look("an invitation", "Your name");
  await teacher.accept(campus.invitation);
  const address = await teacher.makeClass("Year 4", ["Ana Silva", "Ben Cole"]);
  const own = new URL(address).hash.slice(2);
  const code = await page.getByTestId("class-code").textContent();
  const ana = (await teacher.cards())["Ana Silva"]!;
  for (const opener of ["Show the code", "Cards", "Everyone to a lesson"])
    await desk.dialog(opener);
  await teacher.setWork(homework("the cat sat"), { due: "2099-01-05" });
  for (const opener of ["Set work", "Set the whole year"])
    await desk.dialog(opener);

  await pupil.page.goto("#/join");
  await seat.look("signing in", "Next");
  await seat.visit(`join/${code}`, "a class's names");
  await button(pupil.page, "Ana S.").click();
  await seat.look("a pupil's pictures");
  await button(pupil.page, ana.picture).click();
  await link(pupil.page, "Open Homework").waitFor();
  await seat.look("a pupil's start");
  await link(pupil.page, "Open Homework").click();
  await pupil.typeShownText();
  await pupil.expectState("level-complete");
  await pupil.openText("the dog");
  await pupil.type("txxx");

  await page.locator("tbody td a").first().click({ timeout: 30_000 });
  await desk.look("a pupil's result");
  for (const view of ["", "?projector", "?view=work", "?view=settings"])
    await desk.visit(own + view, `a class${view}`);
  await desk.visit(`${own}?view=reports`, "a class's reports");
  await desk.dialog("Print a page for each pupil");
  await link(page, "Ana Silva").first().click();
  await desk.look("a pupil's page", "Their card");
  await desk.dialog("Replace the card");
  await desk.visit("teach/classes");
  await desk.visit("teach/school");
  await desk.dialog("Invite a teacher");
  await desk.visit("account");
  await desk.dialog("Pair another device");
}
