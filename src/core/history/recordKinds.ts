import { LENGTHS } from "../tests/lengths";
import { EXTRAS, LISTS, USUAL_TEST, type Test } from "../tests/test";

/* Personal bests are stored under these ids, so their form must not change. */

export function lessonKind(course: string, lesson: string): string {
  return `lesson:${course}/${lesson}`;
}

export function levelKind(level: number): string {
  return `level:${level}`;
}

/** The test that closes a day of a path, which has only the letters learned so far. */
export function pathTestKind(seconds: number): string {
  return `path:seconds:${seconds}`;
}

/** The test that an id of either kind stands for. */
export function testOfKind(kind: string): Test | undefined {
  const [, mode, amount, list, extras = ""] =
    /^(?:test|path):(seconds|words|passage|code)(?::(\d+))?(?::(\d+))?(.*)$/.exec(
      kind,
    ) ?? [];
  if (mode === undefined) return undefined;
  const typedIn = /@(\w+)$/.exec(extras)?.[1];
  const length = LENGTHS.find((one) => extras === `:${one}`);
  return {
    ...USUAL_TEST,
    mode: mode as Test["mode"],
    amount: Number(amount ?? 0),
    list: LISTS.find((size) => size === Number(list)) ?? USUAL_TEST.list,
    extras: EXTRAS.filter((extra) => extras.includes(extra)),
    ...(length && { length }),
    ...(typedIn && { typedIn }),
  };
}
