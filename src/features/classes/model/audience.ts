import type { Audience } from "./requests";

export function isFor(
  audience: Audience,
  pupil: { readonly id: string; readonly group: string },
): boolean {
  if (audience.kind === "group") return audience.group === pupil.group;
  return audience.kind === "class" || audience.pupil === pupil.id;
}
