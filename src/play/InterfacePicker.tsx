import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import { shownLanguage } from "../i18n/language";
import { OWN_NAMES } from "../i18n/languageNames";
import { INTERFACE_LANGUAGES } from "../i18n/languages";
import { chooseInterface } from "../platform/storage/interfaceLanguage";
import { SmallPrint } from "../ui/Page";
import styles from "./InterfacePicker.module.css";

/** The page is drawn afresh in the language that was picked, and its button takes the focus again. */
let picked: string | undefined;

function takeFocusBack(button: HTMLButtonElement | null): void {
  if (button === null || button.lang !== picked) return;
  picked = undefined;
  button.focus();
}

function pick(language: string): void {
  picked = language === shownLanguage.get() ? undefined : language;
  chooseInterface(language);
}

export function InterfacePicker(): ReactElement {
  const shown = useAtom(shownLanguage);
  return (
    <>
      <div
        className={styles.languages}
        role="group"
        aria-label={t`Language of the page`}
      >
        {INTERFACE_LANGUAGES.map((language) => (
          <button
            key={language}
            ref={language === shown ? takeFocusBack : undefined}
            type="button"
            lang={language}
            translate="no"
            aria-pressed={language === shown}
            onClick={() => pick(language)}
          >
            {OWN_NAMES[language]}
          </button>
        ))}
      </div>
      <SmallPrint>
        {t`The translations were written by a language model, and no native speaker has checked them. Keystride’s manual says how to correct one.`}
      </SmallPrint>
    </>
  );
}
