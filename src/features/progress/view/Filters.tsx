import { plural, t } from "@lingui/core/macro";
import { useMemo, type ReactElement } from "react";
import { isJourneyId } from "../../../core/journey/lands";
import { englishCourse } from "../../../core/content/english/course";
import { LEVELS_ID } from "../../../core/courses/levels";
import type { PastRound } from "../../../core/history/past";
import { courseOf, kindOf } from "../../../core/progress/selection";
import type { KeptLayout } from "../../../core/layouts/keptLayout";
import { nicknameOf, readOwnId } from "../../../core/layouts/ownId";
import { loadKeptLayouts } from "../../../platform/storage/layouts";
import { useStored } from "../../../platform/storage/useStored";
import { Field, Fields, Select } from "../../../ui/Field";
import { setFilter } from "../address";
import {
  periodIn,
  PERIODS,
  type FilterValues,
  type Period,
} from "../model/filters";
import { courseTitle } from "../../../i18n/lessons";
import { kindNames } from "../../../i18n/roundKinds";
import { schemeOptions } from "../../../i18n/schemes";
import { isAmong, type Tag } from "../../../core/tags/tags";
import { TagFilter } from "./TagFilter";
import { builtInLayouts } from "../../../play/useLayoutOptions";
import { partsOfId } from "../../../core/layouts/inLanguage";
import { languageOfRound } from "../../../core/progress/language";
import { languageName } from "../../../i18n/typedLanguages";

interface FiltersProps {
  readonly rounds: readonly PastRound[];
  readonly filters: FilterValues;
  readonly tags: readonly Tag[];
}

interface Filter {
  readonly name: string;
  readonly label: () => string;
  /** The choice that lets every round through. */
  readonly all: () => string;
  readonly of: (round: PastRound) => string | undefined;
  readonly names: () => Readonly<Record<string, string>>;
}

const FILTERS: readonly Filter[] = [
  {
    name: "kind",
    label: () => t`Kind of round`,
    all: () => t`All kinds`,
    of: kindOf,
    names: kindNames,
  },
  {
    name: "course",
    label: () => t`Course`,
    all: () => t`Any, or none`,
    of: courseOf,
    names: () => ({
      ...Object.fromEntries(builtInLayouts()),
      ...Object.fromEntries(schemeOptions()),
      [englishCourse.id]: courseTitle(englishCourse),
      [LEVELS_ID]: t`The levels`,
      moving: t`Moving to a new layout`,
    }),
  },
  {
    name: "layout",
    label: () => t`Layout`,
    all: () => t`All layouts`,
    of: ({ layout }) => layout,
    names: () => Object.fromEntries(builtInLayouts()),
  },
  {
    name: "language",
    label: () => t`Language typed`,
    all: () => t`All languages`,
    of: languageOfRound,
    names: () => ({}),
  },
];

const WATCHED = ["layouts"] as const;

function withOwnNamed(value: string, kept: readonly KeptLayout[]): string {
  return value.replace(/own-.*/, (id) => {
    const arrangement = readOwnId(id);
    const name = kept.find((layout) => layout.id === id)?.name;
    return name ?? (arrangement ? nicknameOf(arrangement) : id);
  });
}

function nameOf(
  filter: Filter,
  value: string,
  kept: readonly KeptLayout[] = [],
): string {
  if (filter.name === "course" && isJourneyId(value))
    return t`The Journey (${{ homeRow: nameOf(filter, value.split(".").at(-1) ?? "", kept) }})`;
  if (filter.name === "language") return languageName(value);
  const [id, language] = partsOfId(value);
  if (language)
    return t`${{ title: nameOf(filter, id, kept) }} (${{ what: languageName(language) }})`;
  const names = filter.names();
  const name = Object.hasOwn(names, value) ? names[value] : undefined;
  return name ?? withOwnNamed(value, kept);
}

function periodInWords(period: Period): string {
  if (period === "") return t`All time`;
  if (period === "dates") return t`Between two dates`;
  const days = Number(period);
  return plural(days, { 1: "Today", other: "Last # days" });
}

/** The kind, course, layout, language and tag that have been chosen, in words. */
export function filtersInWords(
  filters: FilterValues,
  tags: readonly Tag[],
): string[] {
  return [
    ...FILTERS.flatMap(
      (filter) => nameOf(filter, filters[filter.name] ?? "") || [],
    ),
    ...tags.flatMap((tag) =>
      isAmong(tag, filters.tag ?? "") ? t`Tags: ${{ names: tag.name }}` : [],
    ),
  ];
}

export function Filters({ rounds, filters, tags }: FiltersProps): ReactElement {
  const found = useMemo(
    () => FILTERS.map(({ of }) => new Set(rounds.map(of))),
    [rounds],
  );
  const [kept] = useStored(loadKeptLayouts, WATCHED);
  const period = periodIn(filters);
  return (
    <Fields>
      <Select
        label={t`Period`}
        value={period}
        options={PERIODS.map((one) => [one, periodInWords(one)] as const)}
        onChange={(value) => setFilter(filters, "period", value)}
      />
      {period === "dates" &&
        Object.entries({ from: t`From`, to: t`To` }).map(([name, label]) => (
          <Field key={name} label={label}>
            <input
              type="date"
              defaultValue={filters[name] ?? ""}
              onChange={({ target }) => setFilter(filters, name, target.value)}
            />
          </Field>
        ))}
      {FILTERS.map((filter, index) => {
        const chosen = filters[filter.name] ?? "";
        // One that could not narrow anything is only clutter.
        const kinds = [...(found[index] ?? [])].filter(
          (value) => value ?? filter.name !== "language",
        );
        if (chosen === "" && kinds.length <= 1 && rounds.length > 0)
          return undefined;
        const values = [...new Set([...(found[index] ?? []), chosen])].flatMap(
          (value) => value || [],
        );
        return (
          <Select
            key={filter.name}
            label={filter.label()}
            value={chosen}
            options={[
              ["", filter.all()],
              ...values
                .sort()
                .map((value) => [value, nameOf(filter, value, kept)] as const),
            ]}
            onChange={(value) => setFilter(filters, filter.name, value)}
          />
        );
      })}
      <TagFilter {...{ tags, filters }} />
    </Fields>
  );
}
