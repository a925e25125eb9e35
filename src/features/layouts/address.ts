import { boardNamed, type BoardChoice } from "../../core/boards/boards";
import { isFingering } from "../../core/boards/fingering";
import { readSpelledKeymap } from "../../core/boards/keymap";
import type { KeptLayout } from "../../core/layouts/keptLayout";
import { readOwnId } from "../../core/layouts/ownId";
import { Refusal } from "../../core/refusal";
import { appAddress, queryOf } from "../../platform/address";
import { draftOf, type Draft } from "./model/draft";

/** The id comes last, since it ends in a letter and shows if it has been cut short. */
export function linkTo(
  { id, name, keymap = "" }: KeptLayout,
  { board, fingers }: BoardChoice,
): string {
  const parts = { name, board, fingers, keymap, layout: id };
  const query = new URLSearchParams(
    Object.entries(parts).filter(([, value]) => value !== ""),
  );
  return `${appAddress()}#/layouts?${query.toString()}`;
}

export function sharedIn(hash: string): Draft | Refusal | undefined {
  const query = queryOf(hash);
  const [id, name] = [query.get("layout"), query.get("name")];
  if (id === null && name === null) return undefined;
  const arrangement = readOwnId(id?.trim().toLowerCase() ?? "");
  const [named, fingers, keymap] = ["board", "fingers", "keymap"].map(
    (part) => query.get(part) ?? undefined,
  );
  const [chosen, own] = [
    boardNamed(named ?? ""),
    readSpelledKeymap(keymap)?.board,
  ];
  if (
    !arrangement ||
    (named && !chosen) ||
    (keymap && !own) ||
    !isFingering(fingers ?? "")
  )
    return new Refusal({ code: "layout-damaged" });
  const board = chosen ?? own;
  const brings = { ...(board && { board }), ...(fingers && { fingers }) };
  return {
    ...draftOf(name ?? "", arrangement),
    keymap,
    isInFirmware: own && true,
    brings: (board ?? fingers) ? brings : undefined,
  };
}
