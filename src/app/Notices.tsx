import type { ReactElement } from "react";
import { settings } from "../browser/storage/settings";
import { useStore } from "../browser/store";
import { LayoutOffer } from "../screens/layouts/LayoutOffer";
import { StorageNotice } from "./StorageNotice";

/** What may stand under any screen. */
export function Notices(): ReactElement {
  // A new choice of layout withdraws the offer.
  const { layout, keys } = useStore(settings);
  return (
    <>
      <LayoutOffer key={`${layout} ${keys}`} />
      <StorageNotice />
    </>
  );
}
