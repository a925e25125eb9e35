import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { layoutNames } from "../../../core/content/layouts/layoutNames";
import { Action, Actions } from "../../../ui/Action";
import { hrefOf } from "../address";
import { layoutName } from "../../../i18n/layoutName";

const FOR_ENGLISH = ["colemak_dh", "graphite", "gallium", "canary", "dvorak"];

/** By the old layout, some that were designed to replace it. */
const SUGGESTED: Readonly<Record<string, readonly string[]>> = {
  us: FOR_ENGLISH.map((variant) => `us(${variant})`),
  gb: ["gb(colemak_dh)", "gb(dvorak)", "us(graphite)"],
  de: ["de(neo)", "de(dvorak)"],
  fr: ["fr(bepo)", "fr(dvorak)"],
  tr: ["tr(f)"],
};

/** For someone who has yet to choose a new layout. */
export function Suggestions({
  from,
}: {
  readonly from: string | undefined;
}): ReactElement {
  return (
    <Actions>
      {SUGGESTED[from ?? ""]?.map((to) => (
        <Action key={to} href={hrefOf({ from, to })}>
          <bdi>{layoutName(layoutNames[to] ?? to)}</bdi>
        </Action>
      ))}
      <Action kind="quiet" href="#/layouts">{t`Make your own`}</Action>
    </Actions>
  );
}
