import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Action, Actions } from "../../../../ui/Action";
import { CLASSES_HREF } from "../../address";
import { isStaff } from "../../model/people";
import { useAccount, useTimetable } from "../useAccount";
import { SetWorkCard } from "./SetWorkCard";
import { TakeAlong } from "./TakeAlong";

export function StartNews(): ReactElement | undefined {
  const [own, timetable] = [useAccount(), useTimetable()];
  return (
    own && (
      <>
        <TakeAlong account={own} />
        {timetable && <SetWorkCard timetable={timetable} />}
        {isStaff(own.role) && (
          <Actions>
            <Action href={CLASSES_HREF}>{t`Your classes`}</Action>
          </Actions>
        )}
      </>
    )
  );
}
