import type { ReactElement } from "react";
import type { Material } from "../../../core/content/tests/material";
import { testHref } from "../../../core/links/testLink";
import type { Test } from "../../../core/tests/test";
import { languageName } from "../../../i18n/typedLanguages";
import { goTo } from "../../../platform/address";
import { LanguageAdvice } from "../../../play/LanguageAdvice";
import { changeSettings } from "../../../platform/storage/settings";
import styles from "./TestLanguage.module.css";
import { Option } from "./TestOptions";

/** It names a test's language, and leads to where that is chosen. */
export function TestLanguage({
  language,
}: {
  readonly language: string;
}): ReactElement {
  return (
    <div>
      <Option onPress={() => goTo("#/settings")}>
        {languageName(language)}
      </Option>
    </div>
  );
}

export function TestAdvice({
  test,
  material: { layout, words },
}: {
  readonly test: Test;
  readonly material: Material;
}): ReactElement | undefined {
  function choose(id: string): void {
    if (test.layout === undefined)
      changeSettings({ layout: id, keys: "place" });
    else goTo(testHref({ ...test, layout: id }));
  }
  return layout && test.typedIn !== undefined ? (
    // Taking the focus would pause the round.
    <div
      className={styles.advice}
      data-fades
      onMouseDown={(event) => event.preventDefault()}
    >
      <LanguageAdvice
        {...{ layout, words }}
        language={test.typedIn}
        isBorrowed={"emulate" in layout}
        onChoose={choose}
      />
    </div>
  ) : undefined;
}
