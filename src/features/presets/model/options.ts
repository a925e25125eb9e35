import { unfixed } from "../../../core/tests/chosen";

/** The options of a link, which may be written by hand, without those that fix its text. */
export function optionsIn(href: string): string {
  const search = href.replace(/^[^?]*\??/, "").toLowerCase();
  const options = search
    .split("&")
    .filter((one) => /^(?!(seed|repeat)\b)./.test(one));
  return unfixed(options.join("&").replaceAll(" ", "%20"));
}
