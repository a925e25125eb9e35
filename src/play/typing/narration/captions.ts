import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { TransProps } from "@lingui/react";
import { isValidElement, type ReactNode } from "react";
import { Trans } from "../../../i18n/Trans";
import type { Caption } from "../../../ui/captions";

interface ElementProps {
  readonly children?: ReactNode;
  readonly "aria-hidden"?: boolean;
}

/** In a message, an element is a numbered tag. */
const TAG = /<\/?\d+\/?>/g;

function messageIn({ id, message, values = {} }: TransProps): string {
  const said = Object.entries(values).map(
    ([name, value]): [string, unknown] => [
      name,
      typeof value === "object" ? textIn(value as ReactNode) : value,
    ],
  );
  return i18n._(id, Object.fromEntries(said), { message }).replace(TAG, "");
}

function textIn(node: ReactNode): string {
  if (typeof node === "string" || typeof node === "number") return String(node);
  if (Array.isArray(node)) return node.map(textIn).join("");
  if (!isValidElement<ElementProps>(node) || node.props["aria-hidden"])
    return "";
  return node.type === Trans
    ? messageIn(node.props as TransProps)
    : ` ${textIn(node.props.children)} `;
}

/** The words of each caption of one part. A component that makes words of its own offers them itself. */
export function wordsOf(
  captions: readonly Caption[],
  part: Caption["part"],
): string[] {
  return captions
    .filter((caption) => caption.part === part)
    .map(({ words }) => textIn(words).replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

/** A result's heading, stars and next step are its screen's own. Until it has a heading, there is nothing to say. */
export function resultWith(
  figures: string,
  captions: readonly Caption[],
): string | undefined {
  const [heading] = wordsOf(captions, "heading");
  if (heading === undefined) return undefined;
  const [stars] = wordsOf(captions, "reward");
  const [onward] = wordsOf(captions, "onward");
  return [
    `${heading}.`,
    stars && `${stars}.`,
    figures,
    onward && t`Press Enter for: ${onward}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
