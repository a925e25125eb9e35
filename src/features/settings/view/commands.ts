import { plural, t } from "@lingui/core/macro";
import { shownLanguage } from "../../../i18n/language";
import { OWN_NAMES } from "../../../i18n/languageNames";
import { INTERFACE_LANGUAGES } from "../../../i18n/languages";
import { chooseInterface } from "../../../platform/storage/interfaceLanguage";
import { storedLocal } from "../../../platform/storage/local";
import { ownName } from "../../../platform/storage/profiles";
import {
  changeSettings,
  IMPOSED,
  settings,
} from "../../../platform/storage/settings";
import type { Command } from "../../../play/commands";
import { SETTING_NAMES, type ChoiceName } from "./names";
import {
  languageName,
  typedLanguageOptions,
} from "../../../i18n/typedLanguages";

function choicesOf(setting: ChoiceName): Command[] {
  const { label, options } = SETTING_NAMES[setting]();
  const imposed = Object.keys(storedLocal(ownName(IMPOSED)) ?? {});
  return Object.entries<string>(options).map(([value, choice]) => ({
    kind: setting === "theme" ? "theme" : "setting",
    name: t`${label}: ${choice}`,
    isCurrent: settings.get()[setting] === value,
    isHidden: imposed.includes(setting),
    run: () => changeSettings({ [setting]: value }),
  }));
}

function typedLanguageCommands(): Command[] {
  const imposed = Object.keys(storedLocal(ownName(IMPOSED)) ?? {});
  const label = t`Language typed`;
  return [["", t`Same as the layout`], ...typedLanguageOptions()].map(
    ([language = "", choice = ""]) => ({
      kind: "setting",
      name: t`${label}: ${choice}`,
      words:
        language &&
        `${languageName(language, language)} ${languageName(language, "en")}`,
      isCurrent: settings.get().language === language,
      isHidden: imposed.includes("language"),
      run: () => changeSettings({ language }),
    }),
  );
}

export function settingCommands(): Command[] {
  const { goalWpm, dailyMinutes } = settings.get();
  return [
    { name: t`Settings`, words: t`options preferences`, href: "#/settings" },
    ...(Object.keys(SETTING_NAMES) as ChoiceName[]).flatMap(choicesOf),
    ...INTERFACE_LANGUAGES.map((language): Command => ({
      kind: "setting",
      name: t`Language of the page: ${{ name: OWN_NAMES[language] }}`,
      words: languageName(language, "en"),
      isCurrent: language === shownLanguage.get(),
      run: () => chooseInterface(language),
    })),
    {
      kind: "setting",
      name: t`Change the fixed goal (${plural(goalWpm, { one: "# word", other: "# words" })} a minute)`,
      isHidden: settings.get().goal !== "fixed",
      href: "#/settings",
    },
    {
      kind: "setting",
      name: t`Change the daily goal (${dailyMinutes} min)`,
      href: "#/progress",
    },
    ...typedLanguageCommands(),
  ];
}
