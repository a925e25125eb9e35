import { settings } from "../platform/storage/settings";

/** Keeps the attributes that the design tokens hang on in step with the settings. */
export function followAppearance(): void {
  const wantsContrast = matchMedia("(prefers-contrast: more)");
  function apply(): void {
    const { theme, textSize, font, spacing, skin } = settings.get();
    const { dataset } = document.documentElement;
    dataset.theme =
      theme === "system" && wantsContrast.matches ? "contrast" : theme;
    Object.assign(dataset, { textSize, font, spacing, skin });
  }
  apply();
  settings.subscribe(apply);
  wantsContrast.addEventListener("change", apply);
}
