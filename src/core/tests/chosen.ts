/*
 * The tests that someone chose are a setting: their links as Keystride writes them, parted by spaces.
 * The latest comes first, and there is one for each `material`.
 */

/** The same test on a fresh text. */
export function unfixed(href: string): string {
  return href
    .replace(/&(seed|repeat)=[^&]*/g, "")
    .replace(/(passage|code)=\d+/, "$1=any");
}

function materialOf(href: string): string {
  return /material=([^&]*)/.exec(href)?.[1] ?? "";
}

export function withChosen(chosen: string, href: string): string {
  const others = chosen
    .split(" ")
    .filter((one) => one && materialOf(one) !== materialOf(href));
  // Only a link sets the rule and the layout, so no option could take them off again. The language of words is a setting.
  return [
    unfixed(href).replace(
      /&(rule|layout|(?<!(code|material)=.*)language)=[^&]*/g,
      "",
    ),
    ...others,
  ].join(" ");
}

/** The latest of all, or the latest on a material. Words, passages and code are on "". */
export function chosenHref(
  chosen: string,
  material?: string,
): string | undefined {
  return chosen
    .split(" ")
    .find(
      (one) =>
        /^#\/test\?./.test(one) &&
        materialOf(one) === (material ?? materialOf(one)),
    );
}
