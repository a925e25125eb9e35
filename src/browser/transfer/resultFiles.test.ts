import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import version1 from "../../engine/assignments/testing/version1.json";
import { findResults } from "../../engine/links/resultLink";
import { pileIn } from "./resultFiles";

test("links are found in a workbook's cells", async () => {
  const cells = strToU8(
    `<si><t>Ana</t></si><si><t>${version1.resultLink}</t></si>`,
  );
  const { text } = await pileIn(
    new File([zipSync({ "xl/sharedStrings.xml": cells })], "Responses.XLSX"),
  );
  expect(findResults(text as string)).toMatchObject([
    { seal: version1.kept.results.seal },
  ]);
});

test.each([
  ["broken.zip", "PK", /could not be read/],
  ["wide.csv", "k\0s\0r\0", /not UTF-8/],
])("%s is refused with its cause", async (name, content, cause) => {
  expect((await pileIn(new File([content], name))).text).toEqual({
    message: expect.stringMatching(cause),
  });
});
