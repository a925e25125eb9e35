import { locale } from "../../../i18n/language";
import type { Named } from "../model/answers";

export function byName<One extends Named>(all: readonly One[]): One[] {
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return all.toSorted((a, b) => compare(a.name, b.name));
}
