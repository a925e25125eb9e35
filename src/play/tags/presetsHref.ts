/** The screen of presets and tags for a test, by default the open one. It carries the test's query. */
export function presetsHref(test: string = location.hash): string {
  return test.replace(/^[^?]*/, "#/presets");
}
