import { expect, test } from "vitest";
import { seededRandom } from "../../../core/random";
import { CLUSTERS } from "../content/clusters";
import { questionFrom } from "./pattern";
import { parted, signalShapes } from "./signals";

test("the words that a signal quotes are kept apart", () => {
  expect(parted("“Ana” is singular, like “he” or “she”")).toEqual({
    shape: "“{words}” is singular, like “{second}” or “{third}”",
    quoted: { words: "Ana", second: "he", third: "she" },
  });
});

test.each(CLUSTERS)(
  "each signal of $id has a shape for the catalog",
  (cluster) => {
    const [shapes, random] = [signalShapes(cluster), seededRandom(1)];
    for (const pattern of cluster.patterns)
      for (let count = 0; count < 100; count++) {
        const { signal = "" } = questionFrom(cluster, pattern, random);
        expect(shapes).toContain(parted(signal).shape);
      }
  },
);
