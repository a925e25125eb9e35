import { changeSettings } from "./settings";

/** A choice ends what `?lang=` asked for. */
export function chooseInterface(language: string): void {
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
  }
  changeSettings({ interface: language });
  // Its catalog may have failed to come, and is then asked for again.
  dispatchEvent(new Event("languagechange"));
}
