import type { Course } from "../../courses/course";
import { schemeCourse, type SchemeUnit } from "../../schemes/course";
import type { SchemeName } from "../../typing/script";
import { us } from "../layouts/us";

const UNITS: Readonly<
  Record<SchemeName, () => Promise<{ readonly units: readonly SchemeUnit[] }>>
> = {
  pinyin: () => import("./pinyin.json"),
  romaji: () => import("./romaji.json"),
  telex: () => import("./telex.json"),
  inscript: () => import("./inscript.json"),
  hangul: () => import("./hangul.json"),
};

export async function loadSchemeCourse(scheme: SchemeName): Promise<Course> {
  return schemeCourse(scheme, (await UNITS[scheme]()).units, us);
}
