/** The screen of presets and tags, for the test that is open. It carries the test's query. */
export function presetsHref(): string {
  return location.hash.replace(/^[^?]*/, "#/presets");
}
