import type { Sheet } from "../sheet";

/** All of a sheet as text, which is quick to compare and keeps the order of its maps. */
export function written({ columns, pupils, doubts }: Sheet): string {
  return JSON.stringify(
    {
      columns,
      pupils,
      doubts: doubts.map(({ pupil, perhaps }) =>
        [pupil, ...perhaps].map((one) => pupils.indexOf(one)),
      ),
    },
    (name, value) => {
      if (value instanceof Map || value instanceof Set) return [...value];
      return name === "perhaps"
        ? value.map((row: unknown) =>
            pupils.findIndex((one) => one.row === row),
          )
        : value;
    },
    1,
  );
}
