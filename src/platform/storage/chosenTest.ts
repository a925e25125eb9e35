import { chosenHref, withChosen } from "../../core/tests/chosen";
import { goTo } from "../address";
import { changeSettings, settings } from "./settings";

/** For a test whose options the person picked. One that a link merely opens is not remembered. */
export function rememberTest(href: string): void {
  changeSettings({ tests: withChosen(settings.get().tests, href) });
}

export function chooseTest(href: string): void {
  goTo(href);
  rememberTest(href);
}

export function lastTest(material?: string): string | undefined {
  return chosenHref(settings.get().tests, material);
}
