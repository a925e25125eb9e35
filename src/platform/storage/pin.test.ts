import { expect, test } from "vitest";
import { openPage } from "./testing/computer";

test(
  "a PIN is the same in Arabic, Persian, Devanagari and Western digits",
  { tags: "slow" },
  async () => {
    const page = await openPage();
    expect(page.setPin("١٢٣٤", "1234", "1111-2222-3333")).toBeUndefined();
    for (const typed of ["1234", "۱۲۳۴", "१२३४", "١١١١-٢٢٢٢-٣٣٣٣"])
      expect(page.checkPin(typed)).toBeUndefined();
    expect(page.checkPin("١٢٣٥")?.reason.code).toBe("pin-wrong");
  },
);
