import { expect, test } from "vitest";
import { assignmentFrom } from "./fromLink";

test.each([
  [
    "https://a.example/#/type?text=a+b%0A++c&title=Hi&rule=free&wpm=20",
    {
      title: "Hi",
      rule: "free",
      targets: { wpm: 20 },
      steps: [{ text: "a b\n  c" }],
    },
  ],
  [
    "#/test?seconds=45&seed=7",
    { rule: "free", steps: [{ kind: "test", seconds: 45 }] },
  ],
  [
    "#/test?code=1&language=go",
    { steps: [{ kind: "text", text: expect.stringMatching(/^func Reverse/) }] },
  ],
  [
    "#/test?seconds=45&language=de",
    {
      steps: [
        {
          kind: "test",
          language: "de",
          text: expect.stringMatching(/\S+ \S+/),
        },
      ],
    },
  ],
  ["#/test?language=go", { steps: [{ kind: "text" }] }],
  [
    "#/test?seconds=120&material=ten-key",
    { steps: [{ kind: "ten-key", order: { seconds: 120 } }] },
  ],
  [
    "#/test?words=3&language=ko",
    {
      title: "Korean · 3-word test",
      steps: [
        {
          kind: "ime",
          text: expect.stringMatching(/^[가-힣]+( [가-힣]+){2}$/),
        },
      ],
    },
  ],
  ["#/test?material=prse", { reason: { code: "link-option" } }],
  [
    "#/test?passage=1",
    { steps: [{ kind: "text", text: expect.stringMatching(/\w+/) }] },
  ],
  [
    " https://a.example/#/Courses/en/home-2\n",
    { steps: [{ lessons: [{ id: "home-2" }] }] },
  ],
  ["https://a.example/#/progress", { reason: { code: "link-to-no-lesson" } }],
])("%s opens in the builder", async (link, assignment) => {
  expect(await assignmentFrom(link)).toMatchObject(assignment);
});

test.each([
  ["seconds=601", "seconds"],
  ["seconds=601&material=ten-key", "seconds"],
  ["words=50&blind=on", "blind"],
  ["code=any&language=python&back=off", "back"],
])("%s is more than an assignment can hold", async (query, name) => {
  expect(await assignmentFrom(`#/test?${query}`)).toMatchObject({
    reason: { code: "link-option", name },
  });
});
