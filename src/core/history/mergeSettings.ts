import { DEFAULT_SETTINGS, type Settings } from "./settings";

/** Takes the arriving choice wherever this computer still has the default. */
export function mergeSettings(
  own: Settings | undefined,
  arriving: Settings,
): Settings {
  const chosen = Object.entries(own ?? {}).filter(
    ([name, value]) => value !== DEFAULT_SETTINGS[name as keyof Settings],
  );
  // These two name one course and one coach. Half of each pair would name one that nobody has begun.
  const { layout, language } =
    own && chosen.some(([name]) => name === "layout" || name === "language")
      ? own
      : arriving;
  return {
    ...arriving,
    ...Object.fromEntries(chosen),
    layout,
    language,
    // Having no tag in force is a choice too.
    tags: (own ?? arriving).tags,
  };
}
