/** The scripts that the build wrote into the page. */
export function scriptsIn(page: string): string[] {
  return Array.from(
    page.matchAll(/<script>(.*?)<\/script>/gs),
    ([, script = ""]) => script,
  );
}
