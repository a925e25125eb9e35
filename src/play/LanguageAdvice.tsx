import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { layoutNames } from "../core/content/layouts/layoutNames";
import { homeLanguageOf } from "../core/layouts/language";
import type { Layout } from "../core/layouts/layout";
import { USUAL_LAYOUTS } from "../core/layouts/typedLanguages";
import { changeSettings } from "../platform/storage/settings";
import { Action } from "../ui/Action";
import { AS_TWO } from "../core/layouts/inLanguage";
import { layoutName } from "../i18n/layoutName";
import { schemeTitle } from "../i18n/schemes";

const MOST_SHOWN = 5;

interface LanguageAdviceProps {
  readonly layout: Layout;
  readonly language: string;
  readonly words: readonly string[];
  /** It stands in for a layout without the language's script. */
  readonly isBorrowed: boolean;
  /** Left out, the layout that is offered becomes their own. */
  readonly onChoose?: (id: string) => void;
}

/** What to know about typing a language on a layout that was not made for it, if anything. */
export function LanguageAdvice({
  layout,
  language,
  words,
  isBorrowed,
  onChoose = (id): void => changeSettings({ layout: id, keys: "place" }),
}: LanguageAdviceProps): ReactElement | undefined {
  if (isBorrowed)
    return (
      <p>{t`Your layout lacks this language’s letters, so your keys type as they do on ${{ layout: layoutName(layout.name) }}.`}</p>
    );
  const lacking = [...new Set(words.join("").toLowerCase())].filter((letter) =>
    layout.bare?.has(letter),
  );
  if (lacking.length === 0) return undefined;
  const usual = USUAL_LAYOUTS[language] ?? layout.id;
  const letters = lacking.slice(0, MOST_SHOWN);
  const keys = letters.map(
    (letter) => AS_TWO[letter] ?? layout.bare?.get(letter),
  );
  return (
    <p>
      {t`Your layout has no ${{ letters: letters.join(" ") }}, so ${{ keys: keys.join(" ") }} will do.`}{" "}
      {language === "vi" && (
        <>
          {t`Most people type Vietnamese in Telex, which needs no other keyboard and has its own course.`}{" "}
          <Action kind="quiet" href="#/courses/telex">
            <u>{schemeTitle("telex")}</u>
          </Action>
        </>
      )}
      {usual !== layout.id && homeLanguageOf(layout) !== language && (
        <Action kind="quiet" onClick={() => onChoose(usual)}>
          <u>{t`Use the layout ${{ layout: layoutName(layoutNames[usual] ?? usual) }}`}</u>
        </Action>
      )}
    </p>
  );
}
