import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { linkForOthers } from "../../address";
import { rosterChange } from "../../model/rosters";
import { ask } from "../../network/ask";
import { LinkDialog } from "../LinkDialog";
import { RosterDialog } from "../RosterDialog";
import { CallDialog } from "./CallDialog";
import { Cards } from "./Cards";
import type { ClassProps } from "./props";

export function ClassDialogs(props: ClassProps): ReactNode {
  const { page, clerk } = props;
  const { dialog } = clerk;
  switch (dialog?.kind) {
    case "roster":
      return (
        <RosterDialog
          form={dialog}
          clerk={clerk}
          onSave={(group) =>
            clerk.run(() =>
              ask("saveRoster", rosterChange(dialog.before, group)),
            )
          }
        />
      );
    case "cards":
      return <Cards page={page} cards={dialog.cards} onClose={clerk.close} />;
    case "call":
      return <CallDialog {...props} />;
    case "code":
      return (
        <LinkDialog
          title={page.name}
          note={t`Scan this, or choose Sign in and type the code. Then find your name and your picture.`}
          link={linkForOthers(
            `#/join/${page.code.toUpperCase()}`,
            page.address,
          )}
          code={page.code.toUpperCase()}
          onClose={clerk.close}
        />
      );
    case "newCard":
    case undefined:
      return undefined;
  }
}
