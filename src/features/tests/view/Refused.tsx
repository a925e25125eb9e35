import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import type { Refusal } from "../../../core/refusal";
import type { Test } from "../../../core/tests/test";
import { explain } from "../../../i18n/refusals";
import { Action } from "../../../ui/Action";
import { DeadEnd } from "../../../ui/DeadEnd";

function Refused({ cause }: { readonly cause: string }): ReactElement {
  return (
    <DeadEnd cause={cause}>
      <Action
        kind="primary"
        href="#/test?seconds=30"
      >{t`Take a 30-second test`}</Action>
    </DeadEnd>
  );
}

export function LinkRefused({
  refusal,
}: {
  readonly refusal: Refusal;
}): ReactElement {
  return <Refused cause={explain(refusal)} />;
}

export function NoSuchPiece({
  test: { mode, amount },
  pieces,
}: {
  readonly test: Test;
  readonly pieces: number;
}): ReactElement {
  return (
    <Refused
      cause={t`This link says ${mode}=${amount}, but they run from 1 to ${pieces}.`}
    />
  );
}
