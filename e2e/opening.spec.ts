import { expect, test } from "@playwright/test";

test("the first script opens with the compile hint, which counts nowhere else", async ({
  request,
}) => {
  const page = await (await request.get("")).text();
  const script = await request.get(/assets\/index-[^"]+js/.exec(page)![0]);
  expect((await script.text()).split("\n")[0]).toBe(
    "//# allFunctionsCalledOnLoad",
  );
});

test("errors have their traces again once the page is open", async ({
  page,
}) => {
  await page.goto("");
  expect(await page.evaluate(() => new Error("Look").stack)).toMatch(/\n +at /);
});
