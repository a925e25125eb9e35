import { t } from "@lingui/core/macro";
import { clsx } from "clsx";
import type { ReactElement } from "react";
import { formatDay } from "../../../../i18n/phrases";
import { useToday } from "../../../../platform/actors/today";
import { Aside } from "../../../../ui/Page";
import { Printable } from "../../../../ui/Printable";
import shared from "../Classes.module.css";
import { PupilReport, type PupilReportProps } from "./PupilReport";
import styles from "./Reports.module.css";

interface HomePagesProps {
  readonly reports: readonly PupilReportProps[];
  readonly onClose: () => void;
}

export function HomePages({ reports, onClose }: HomePagesProps): ReactElement {
  const day = formatDay(useToday(), "full");
  return (
    <Printable label={t`Pages for home`} onClose={onClose}>
      {reports.map((one) => (
        <section
          key={one.pupil.id}
          className={clsx(shared.stack, styles.sheet)}
        >
          <h2 dir="auto">{one.pupil.name}</h2>
          <Aside>{t`Typing in ${{ className: one.page.name }}, up to ${day}`}</Aside>
          <PupilReport {...one} />
          <Aside>{t`Ten minutes on most days does more than an hour once a week. Praise the right keys first: speed follows.`}</Aside>
        </section>
      ))}
    </Printable>
  );
}
