import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import { typedLanguageOptions } from "../../../i18n/typedLanguages";
import { changeSettings, settings } from "../../../platform/storage/settings";
import { LanguageAdvice } from "../../../play/LanguageAdvice";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import styles from "./Choice.module.css";

export function TypedLanguage(): ReactElement {
  const chosen = useAtom(settings);
  const { layout, common } = useAtom(ownKeyboard) ?? {};
  return (
    <div className={styles.choice} data-setting="language">
      <div>
        <b>{t`Language typed`}</b>
        <p>{t`Each language has its own lessons, tests, records and coach.`}</p>
        <div role="status">
          {layout && chosen.language && (
            <LanguageAdvice
              layout={layout}
              language={chosen.language}
              words={common?.words ?? []}
              isBorrowed={layout.id !== chosen.layout && layout.id !== "us"}
            />
          )}
        </div>
      </div>
      <select
        aria-label={t`Language typed`}
        value={chosen.language}
        onChange={({ target }) => changeSettings({ language: target.value })}
      >
        {[["", t`Same as the layout`], ...typedLanguageOptions()].map(
          ([tag, name]) => (
            <option key={tag} value={tag} translate={tag ? "no" : undefined}>
              {name}
            </option>
          ),
        )}
      </select>
    </div>
  );
}
