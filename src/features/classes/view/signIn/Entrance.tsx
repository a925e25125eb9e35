import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import { hasSchool } from "../../../../platform/school";
import { Action, Actions } from "../../../../ui/Action";
import { Card, Page } from "../../../../ui/Page";
import { noWayBack } from "../frame/SignOut";
import { NoSchool } from "../Guard";
import { useAccount } from "../useAccount";

/** Stands before each way in. A teacher who tries a pupil's card must not lock themselves out unawares. */
export function Entrance({
  children,
}: {
  readonly children: ReactNode;
}): ReactNode {
  const own = useAccount();
  const [mustAsk, setMustAsk] = useState(
    own !== undefined && own.role !== "pupil",
  );
  if (!hasSchool()) return <NoSchool />;
  if (!mustAsk || !own) return children;
  const { name } = own;
  return (
    <Page title={t`You are signed in as ${name}`}>
      <Card>
        <p>
          {t`Signing in as someone else signs you out of this browser. To try a pupil’s card, open it in a private window.`}{" "}
          {noWayBack()}
        </p>
        <Actions>
          <Action kind="primary" href="#/">{t`Stay signed in`}</Action>
          <Action onClick={() => setMustAsk(false)}>{t`Go on`}</Action>
        </Actions>
      </Card>
    </Page>
  );
}
