import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import type { ReactNode } from "react";
import { Notice } from "../../../../ui/Notice";
import { useLeavers } from "../useAccount";

export function WorkWaiting(): ReactNode {
  const isWaiting = useSelector(useLeavers(), (now) => now?.context.isAnyLeft);
  return (
    isWaiting && (
      <Notice kind="news">
        {t`Some work on this computer has not reached the server yet. Leave this page open until this message goes, or tell your teacher.`}
      </Notice>
    )
  );
}
