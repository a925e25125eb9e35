/** The same page as `index.html`, but marked so that it offers classes without having to ask. */
export const SCHOOL_PAGE = "school.html";

/** The scripts that the build wrote into the page. */
export function scriptsIn(page: string): string[] {
  return Array.from(
    page.matchAll(/<script>(.*?)<\/script>/gs),
    ([, script = ""]) => script,
  );
}
