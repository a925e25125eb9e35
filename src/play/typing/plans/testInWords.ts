import { plural, t } from "@lingui/core/macro";
import type { Extra, Test } from "../../../core/tests/test";
import { seriesOf } from "../../../i18n/format";

export function testTitle({ mode, amount }: Test): string {
  if (mode === "passage") return t`Passage test`;
  if (mode === "code") return t`Code test`;
  if (mode === "words")
    return plural(amount, { one: "#-word test", other: "#-word test" });
  return amount > 120 && amount % 60 === 0
    ? plural(
        { minutes: amount / 60 },
        { one: "#-minute test", other: "#-minute test" },
      )
    : plural(amount, { one: "#-second test", other: "#-second test" });
}

export function extraInWords(extra: Extra): string {
  if (extra === "capitals") return t`capitals`;
  return extra === "numbers" ? t`numbers` : t`punctuation`;
}

/** What its words are: "200 common words, capitals, numbers". */
export function testWords({ list, extras }: Test): string {
  const common = plural(
    { count: list },
    { one: "# common word", other: "# common words" },
  );
  return extras.length === 0
    ? common
    : seriesOf([common, ...extras.map(extraInWords)]);
}
