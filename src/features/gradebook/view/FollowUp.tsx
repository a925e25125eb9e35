import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import type { ReactElement } from "react";
import { Action, Actions } from "../../../ui/Action";
import { Notice } from "../../../ui/Notice";
import type { FollowUpActor } from "../machines/followUp";
import { withoutIsolates } from "../../../core/isolates";

interface FollowUpProps {
  readonly followUp: FollowUpActor;
  readonly hardKeys: readonly string[];
}

export function FollowUp({ followUp, hardKeys }: FollowUpProps): ReactElement {
  const hasFailed = useSelector(followUp, (now) => now.matches("failed"));
  const keys = hardKeys.join(" ");
  return (
    <>
      <Actions>
        <Action
          onClick={() =>
            followUp.send({
              type: "make",
              drill: { keys, title: withoutIsolates(t`Follow-up: ${keys}`) },
            })
          }
        >
          <Trans>Make a follow-up drill</Trans>
        </Action>
      </Actions>
      {hasFailed && (
        <Notice>
          <Trans>The drill could not be made. Try again.</Trans>
        </Notice>
      )}
    </>
  );
}
