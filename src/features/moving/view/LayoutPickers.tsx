import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { layoutNames } from "../../../core/content/layouts/layoutNames";
import { PUBLISHED } from "../../../core/content/layouts/published";
import { COMMON_LAYOUTS } from "../../../core/layouts/guess";
import { nicknameOf, readOwnId } from "../../../core/layouts/ownId";
import { loadKeptLayouts } from "../../../platform/storage/layouts";
import { useStored } from "../../../platform/storage/useStored";
import { Field, Fields } from "../../../ui/Field";
import { hrefOf } from "../address";
import type { LayoutIds } from "../model/marks";
import { layoutName } from "../../../i18n/layoutName";

type Option = readonly [id: string, name: string];

const WATCHED = ["layouts"] as const;
const LISTED = new Set([
  ...COMMON_LAYOUTS,
  "us(colemak_dh)",
  "us(colemak_dh_iso)",
  ...Object.keys(PUBLISHED),
]);
const BUILT_IN = Object.entries(layoutNames).sort(([, a], [, b]) =>
  a.localeCompare(b),
);

function group(label: string, options: readonly Option[]): ReactElement {
  return (
    <optgroup label={label}>
      {options.map(([id, name]) => (
        <option key={id} value={id} translate="no">
          {layoutName(name)}
        </option>
      ))}
    </optgroup>
  );
}

export function LayoutPickers(ids: Partial<LayoutIds>): ReactElement {
  const [kept = []] = useStored(loadKeptLayouts, WATCHED);
  const own = new Map(kept.map(({ id, name }) => [id, name]));
  // A link may name a layout that was made on another computer.
  for (const id of [ids.from ?? "", ids.to ?? ""]) {
    const arrangement = readOwnId(id);
    if (arrangement && !own.has(id)) own.set(id, nicknameOf(arrangement));
  }

  const picker = (end: keyof LayoutIds, label: string): ReactElement => (
    <Field label={label}>
      <select
        aria-label={label}
        value={ids[end] ?? ""}
        onChange={({ target }) =>
          location.replace(hrefOf({ ...ids, [end]: target.value }))
        }
      >
        {!ids[end] && <option value="">{t`Choose a layout`}</option>}
        {own.size > 0 && group(t`Your own layouts`, [...own])}
        {group(
          t`Common and newer layouts`,
          BUILT_IN.filter(([id]) => LISTED.has(id)),
        )}
        {group(
          t`Other layouts`,
          BUILT_IN.filter(([id]) => !LISTED.has(id)),
        )}
      </select>
    </Field>
  );
  return (
    <Fields>
      {picker("from", t`Old layout`)}
      {picker("to", t`New layout`)}
    </Fields>
  );
}
