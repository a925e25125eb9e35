import { t } from "@lingui/core/macro";
import { Printer } from "lucide-react";
import type { ReactElement } from "react";
import { useEmitted } from "../../../../platform/actors/useEmitted";
import { queryOf, useHash } from "../../../../platform/address";
import { Action, Actions } from "../../../../ui/Action";
import { Card } from "../../../../ui/Page";
import type { watchMachine } from "../../machines/watch";
import type { ClassPupil } from "../../model/answers";
import { ask } from "../../network/ask";
import type { ClassProps } from "../class/props";
import { Desk, type Clerk } from "../Desk";
import { HomePages } from "./HomePages";
import { PupilDetails } from "./PupilDetails";
import { PupilReport, type PupilReportProps } from "./PupilReport";
import { RoundList, RoundReplay } from "./Rounds";
import { loadCourseSizes } from "./standing";

export interface PupilProps extends ClassProps {
  readonly pupil: ClassPupil;
}

type Loaded = Pick<PupilReportProps, "report" | "sizes">;

function Overview({
  page,
  pupil,
  watch,
  own,
  ...loaded
}: PupilProps & Loaded & { readonly own: Clerk<"print"> }): ReactElement {
  useEmitted<typeof watchMachine>(watch, own.refresh);
  const shown = { page, pupil, report: loaded.report, sizes: loaded.sizes };
  return (
    <Card>
      <h2 className="visually-hidden">{t`How they are doing`}</h2>
      <PupilReport {...shown} />
      <Actions>
        <Action onClick={() => own.open("print")}>
          <Printer size={18} />
          {t`Print a page for home`}
        </Action>
      </Actions>
      {own.dialog && <HomePages reports={[shown]} onClose={own.close} />}
    </Card>
  );
}

export function PupilPage(props: PupilProps): ReactElement {
  const { page, pupil } = props;
  const round = queryOf(useHash()).get("round");
  if (round !== null) return <RoundReplay key={round} {...props} id={round} />;
  const load = async (): Promise<Loaded> => ({
    report: await ask("report", { pupil: pupil.id }),
    sizes: await loadCourseSizes(page),
  });
  return (
    <>
      <Desk load={load}>
        {(loaded, own: Clerk<"print">) => (
          <Overview {...props} {...loaded} own={own} />
        )}
      </Desk>
      <PupilDetails {...props} />
      <RoundList {...props} />
    </>
  );
}
