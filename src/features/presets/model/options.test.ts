import { expect, test } from "vitest";
import { optionsIn } from "./options";

test.each([
  ["#/test?words=50&seed=a%20b&numbers=on", "words=50&numbers=on"],
  ["#/test?SEED=1&Seconds=15&seed=2", "seconds=15"],
  ["#/test?passage=12&length=long", "passage=any&length=long"],
  ["#/test?code=3&language=c++", "code=any&language=c++"],
  ["#/test?seconds=15&unheard=of", "seconds=15&unheard=of"],
  ["#/test", ""],
])("%s has the options %j", (href, options) => {
  expect(optionsIn(href)).toBe(options);
});
