import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import type { ActorRefFrom } from "xstate";
import { useEffect, type ReactElement } from "react";
import { ownKeyboard } from "../play/typing/ownKeyboard";
import { UndoOffer } from "../play/UndoOffer";
import { useHash } from "../platform/address";
import { isFontMissing } from "../platform/missingFont";
import { childOf } from "../platform/actors/stage";
import { useOwner } from "../platform/actors/owner";
import { holdChoices } from "./holdChoices";
import { isLocked } from "../platform/storage/lock";
import { settings } from "../platform/storage/settings";
import { useAtom } from "@xstate/store-react";
import { LayoutOffer } from "../features/layouts/view/LayoutOffer";
import { Notice } from "../ui/Notice";
import { PaletteHost } from "./palette/PaletteHost";
import { StorageNotice } from "./StorageNotice";
import type { languageMachine } from "./language";
import { acceptLocalNumbers } from "./numberFields";

/** What may stand under any screen. */
export function Notices(): ReactElement {
  const { font } = useAtom(settings);
  const { isStandIn, lacksWords } = useAtom(ownKeyboard) ?? {};
  const lacksCatalog = useSelector(
    childOf(useOwner(), "language") as
      ActorRefFrom<typeof languageMachine> | undefined,
    (language) => language?.value === "failed",
  );
  const lacksFont = useAtom(isFontMissing);
  const isShut = useAtom(isLocked);
  const hash = useHash();
  useEffect(() => () => isFontMissing.set(false), [font, hash]);
  useEffect(() => acceptLocalNumbers(), []);
  useEffect(() => holdChoices(), [hash]);
  return (
    <>
      <LayoutOffer />
      {isStandIn && (
        <Notice>
          {t`Your layout could not be fetched, so this is the US one. Check your connection, and reload.`}
        </Notice>
      )}
      {(lacksCatalog || lacksWords) && (
        <Notice>
          {t`A language could not be fetched, so some of this page is not in it. Check your connection, and reload.`}
        </Notice>
      )}
      {lacksFont && (
        <Notice kind="news">
          {t`A font could not be fetched, so this computer’s own stands in. Open this page once while online, and it will be kept.`}
        </Notice>
      )}
      {!isShut && <UndoOffer />}
      <StorageNotice />
      <PaletteHost />
    </>
  );
}
