import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { isAmong, type Tag } from "../../../core/tags/tags";
import { Select } from "../../../ui/Field";
import { setFilter } from "../address";
import type { FilterValues } from "../model/filters";

interface TagFilterProps {
  readonly tags: readonly Tag[];
  readonly filters: FilterValues;
}

export function TagFilter({
  tags,
  filters,
}: TagFilterProps): ReactElement | undefined {
  const asked = filters.tag ?? "";
  if (tags.length === 0 && asked === "") return undefined;
  const chosen = tags.find((tag) => isAmong(tag, asked));
  const options: [id: string, name: string][] = [["", t`Any, or none`]];
  for (const { id, name } of tags) options.push([id, name]);
  if (asked && !chosen) options.push([asked, t`A deleted tag`]);
  return (
    <Select
      label={t`Tag`}
      value={chosen?.id ?? asked}
      options={options}
      onChange={(value) => setFilter(filters, "tag", value)}
    />
  );
}
