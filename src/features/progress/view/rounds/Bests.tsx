import { t } from "@lingui/core/macro";
import { useMemo, type ReactElement } from "react";
import type { PastRound } from "../../../../core/history/past";
import { bestsByTag, personalBests } from "../../model/bests";
import { formatCount } from "../../../../i18n/format";
import { formatDay } from "../../../../i18n/phrases";
import { Card } from "../../../../ui/Page";
import styles from "./RoundList.module.css";
import { testOfKind } from "../../../../core/history/recordKinds";
import { codeOfKind } from "../../../../core/tests/codeLanguages";
import { codeTestTitle } from "../../../../i18n/code";
import { proseOfKind } from "../../../../core/tests/prose";
import { lengthNames } from "../../../../play/typing/plans/lengthsInWords";
import { proseTitle } from "../../../../play/typing/plans/proseInWords";
import { isOfWords } from "../../../../core/tests/test";
import {
  testTitle,
  testWords,
} from "../../../../play/typing/plans/testInWords";
import type { TagBook } from "../../../../core/tags/tags";
import { partsOfId } from "../../../../core/layouts/inLanguage";
import { languageName } from "../../../../i18n/typedLanguages";

function testInWords(kind: string): string {
  const code = codeOfKind(kind);
  if (code) return codeTestTitle(code);
  const prose = proseOfKind(kind);
  if (prose) return t`${{ title: proseTitle(prose) }}, net`;
  const test = testOfKind(kind);
  if (test === undefined) return kind;
  const title = testTitle(test);
  if (test.length) return t`${title} (${{ what: lengthNames()[test.length] }})`;
  return isOfWords(test) ? t`${title} of ${{ words: testWords(test) }}` : title;
}

function languageBefore(kind: string): string {
  const [, language] = partsOfId(kind);
  return language && `${languageName(language)} · `;
}

/** Tests and levels. A lesson's or a text's best is shown with its result. */
export function Bests({
  rounds,
  book,
}: {
  readonly book: TagBook;
  readonly rounds: readonly PastRound[];
}): ReactElement | null {
  const [bests, byTag] = useMemo(() => {
    const contests = rounds
      .filter((round) => round.activity === "typing")
      .filter(
        ({ source }) => source.kind === "test" || source.kind === "level",
      );
    return [personalBests(contests), bestsByTag(contests, book)] as const;
  }, [rounds, book]);
  if (bests.length === 0) return null;
  return (
    <Card>
      <h2>{t`Personal bests`}</h2>
      <ul className={styles.bests}>
        {bests.map(({ id, record, rules, day, source }) => (
          <li key={id}>
            <b>{t`${{ speed: formatCount(record?.wpm ?? 0) }} WPM`}</b>
            {source.kind === "level"
              ? t`Level ${{ number: source.level }}`
              : testInWords(record?.name ?? "")}
            <small>
              {languageBefore(record?.name ?? "")}
              {rules.rule === "free" ? t`free rule` : t`strict rule`} ·{" "}
              {formatDay(day)}
            </small>
            {byTag.get(record?.kind ?? "")?.map(({ tag, wpm }) => (
              <small
                key={tag.id}
              >{t`With the tag “${{ name: tag.name }}”: ${{ speed: formatCount(wpm) }} WPM`}</small>
            ))}
          </li>
        ))}
      </ul>
    </Card>
  );
}
