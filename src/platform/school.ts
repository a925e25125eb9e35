/** The page came from a server that keeps classes. */
export function hasSchool(): boolean {
  return "school" in document.documentElement.dataset;
}
