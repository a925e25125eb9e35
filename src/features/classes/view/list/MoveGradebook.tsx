import { plural, t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { listOf } from "../../../../i18n/phrases";
import { loadThings } from "../../../../platform/storage/editing";
import { useStored } from "../../../../platform/storage/useStored";
import { Action, Actions } from "../../../../ui/Action";
import { Notice } from "../../../../ui/Notice";
import { Aside, Card } from "../../../../ui/Page";
import { CLASSES } from "../../../gradebook/storage/book";
import { moveGradebook } from "../../network/moveGradebook";
import { Desk, type Clerk } from "../Desk";

const WATCHED = ["classes"] as const;

async function loadNames(): Promise<string[]> {
  return (await loadThings(CLASSES)).map(({ thing }) => thing.name);
}

export function MoveGradebook({
  onMoved,
}: {
  readonly onMoved: () => void;
}): ReactElement | false {
  const [names = []] = useStored(loadNames, WATCHED);
  return (
    names.length > 0 && (
      <Desk load={() => Promise.resolve(undefined)}>
        {(_, clerk: Clerk<number>) => (
          <Card>
            <h2>{t`Move your gradebook here`}</h2>
            <p>{t`Each of its classes becomes a class on this server, with its roster, targets and results. Result links can still be added to it.`}</p>
            <Aside>{listOf(names)}</Aside>
            {clerk.notice}
            {Boolean(clerk.dialog) && (
              <Notice>
                {plural(
                  { count: clerk.dialog ?? 0 },
                  {
                    one: "The server could not read # result, so its class stays in your gradebook too.",
                    other:
                      "The server could not read # results, so their classes stay in your gradebook too.",
                  },
                )}
              </Notice>
            )}
            <Actions>
              <Action
                onClick={() =>
                  clerk.run(() => moveGradebook().finally(onMoved))
                }
              >
                {clerk.isBusy ? t`Moving…` : t`Move to the server`}
              </Action>
            </Actions>
          </Card>
        )}
      </Desk>
    )
  );
}
