import { COLOURS } from "../core/history/settings";
import { settings } from "../platform/storage/settings";

/** Keeps the attributes that the design tokens hang on in step with the settings. */
export function followAppearance(): void {
  const wantsContrast = matchMedia("(prefers-contrast: more)");
  function apply(): void {
    const { theme, colours, textSize, font, spacing, skin, caretShape } =
      settings.get();
    const { dataset, style } = document.documentElement;
    const [scheme, ...tokens] = COLOURS.test(colours)
      ? colours.split(" ")
      : [""];
    tokens.forEach((colour, place) => style.setProperty(`--c${place}`, colour));
    dataset.theme =
      theme === "system" && wantsContrast.matches ? "contrast" : theme;
    Object.assign(dataset, {
      textSize,
      font,
      spacing,
      skin,
      caretShape,
      scheme,
    });
  }
  apply();
  settings.subscribe(apply);
  wantsContrast.addEventListener("change", apply);
}
