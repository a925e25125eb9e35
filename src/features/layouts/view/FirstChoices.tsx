import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { useAtom } from "@xstate/store-react";
import { Globe } from "lucide-react";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { layoutNames } from "../../../core/content/layouts/layoutNames";
import { us } from "../../../core/content/layouts/us";
import { COMMON_LAYOUTS } from "../../../core/layouts/guess";
import { languageOn } from "../../../core/layouts/language";
import type { Layout } from "../../../core/layouts/layout";
import { typedLanguageOf } from "../../../core/layouts/typedLanguages";
import { Refusal } from "../../../core/refusal";
import { locale, shownLanguage } from "../../../i18n/language";
import { OWN_NAMES } from "../../../i18n/languageNames";
import { layoutName } from "../../../i18n/layoutName";
import { explain } from "../../../i18n/refusals";
import { typedLanguageOptions } from "../../../i18n/typedLanguages";
import { Flow } from "../../../platform/actors/Flow";
import { chooseInterface } from "../../../platform/storage/interfaceLanguage";
import { changeSettings } from "../../../platform/storage/settings";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { Notice } from "../../../ui/Notice";
import { layoutsMachine, type LayoutsActor } from "../machines/layouts";
import { chooseFirstLayout, keepShownGuess } from "../storage/firstLayout";
import styles from "./FirstChoices.module.css";

type Option = readonly [value: string, name: string];

interface PickerProps {
  readonly label: string;
  readonly picture?: ReactNode;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly children: ReactNode;
}

const firstLayoutMachine = layoutsMachine.provide({
  actions: {
    adopt(_, loaded): void {
      if (!(loaded instanceof Refusal)) chooseFirstLayout(loaded);
    },
  },
});

/** A shut list would take a letter or an arrow for a choice, and every choice draws the welcome afresh. */
function guardShutList(event: KeyboardEvent<HTMLSelectElement>): void {
  const { key, currentTarget: list, nativeEvent } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (CSS.supports("selector(:open)") && list.matches(":open")) return;
  // eslint-disable-next-line lingui/no-unlocalized-strings -- the name of a key
  if (key.startsWith("Arrow") && "showPicker" in list) {
    list.showPicker();
    event.preventDefault();
  } else if (/^\p{L}$/u.test(key)) {
    const field = document.querySelector<HTMLElement>("main textarea");
    field?.focus();
    const again = new window.KeyboardEvent("keydown", nativeEvent);
    if (field?.dispatchEvent(again) === false) event.preventDefault();
  }
}

function Picker(props: PickerProps): ReactElement {
  const { label, picture, value, onChange, children } = props;
  return (
    <label>
      <span>
        {picture}
        {label}
      </span>
      <select
        aria-label={label}
        value={value}
        onKeyDown={guardShutList}
        onChange={({ target: { value: chosen } }) => {
          keepShownGuess();
          onChange(chosen);
        }}
      >
        {children}
      </select>
    </label>
  );
}

function optionsOf(options: readonly Option[]): ReactElement[] {
  return options.map(([value, name]) => (
    <option key={value} value={value} translate="no">
      {name}
    </option>
  ));
}

function LayoutOptions({ own }: { readonly own: Layout }): ReactElement {
  const { compare } = new Intl.Collator(locale());
  const all = Object.entries({ ...layoutNames, [own.id]: own.name })
    .map(([id, name]): Option => [id, layoutName(name)])
    .sort(([, a], [, b]) => compare(a, b));
  const isCommon = ([id]: Option): boolean =>
    id === own.id || COMMON_LAYOUTS.includes(id);
  return (
    <>
      {optionsOf(all.filter(isCommon))}
      <optgroup label={t`Other layouts`}>
        {optionsOf(all.filter((option) => !isCommon(option)))}
      </optgroup>
    </>
  );
}

function Pickers({ actor }: { readonly actor: LayoutsActor }): ReactElement {
  const refusal = useSelector(actor, ({ context }) => context.refusal);
  const page = useAtom(shownLanguage) ?? "en";
  const layout = useAtom(ownKeyboard)?.layout ?? us;
  const typed = typedLanguageOf(languageOn(layout) ?? "") ?? "en";
  return (
    <>
      <div className={styles.choices} data-fades>
        <Picker
          label={t`Language of the page`}
          picture={<Globe size={18} aria-hidden />}
          value={page}
          onChange={chooseInterface}
        >
          {Object.entries(OWN_NAMES).map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag} translate="no">
              {name}
            </option>
          ))}
        </Picker>
        <Picker
          label={t`Language typed`}
          value={typed}
          onChange={(language) => changeSettings({ language })}
        >
          {optionsOf(typedLanguageOptions())}
        </Picker>
        <Picker
          label={t`Layout`}
          value={layout.id}
          onChange={(id) => actor.send({ type: "choose", id })}
        >
          <LayoutOptions own={layout} />
        </Picker>
      </div>
      {refusal && <Notice>{explain(refusal)}</Notice>}
    </>
  );
}

/** What a first visit guessed, with a list to change each. */
export function FirstChoices(): ReactElement {
  return (
    <Flow logic={firstLayoutMachine}>
      {(actor) => <Pickers actor={actor} />}
    </Flow>
  );
}
