import { t } from "@lingui/core/macro";
import { ArrowLeft } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { Flow } from "../../../../platform/actors/Flow";
import { useEmitted } from "../../../../platform/actors/useEmitted";
import { queryOf, useHash } from "../../../../platform/address";
import { Notice } from "../../../../ui/Notice";
import { Page } from "../../../../ui/Page";
import { useKeptFocus } from "../../../../ui/useKeptFocus";
import { WhenReady } from "../../../../ui/WhenReady";
import teach from "../../../builder/view/Teach.module.css";
import { CLASSES_HREF, classHref } from "../../address";
import { watchMachine } from "../../machines/watch";
import { ask, deviceClock } from "../../network/ask";
import shared from "../Classes.module.css";
import { deadEndOf, Desk, type Clerk } from "../Desk";
import { Guard } from "../Guard";
import { ClassDialogs } from "./ClassDialogs";
import { LiveTab } from "./LiveTab";
import type { ClassDialog, ClassProps } from "./props";
import { SettingsTab } from "./SettingsTab";

const WorkTab = lazy(async () => ({
  default: (await import("../work/WorkTab")).WorkTab,
}));
const ReportsTab = lazy(async () => ({
  default: (await import("../pupil/ReportsTab")).ReportsTab,
}));
const PupilPage = lazy(async () => ({
  default: (await import("../pupil/PupilPage")).PupilPage,
}));

const TABS = {
  live: LiveTab,
  work: WorkTab,
  reports: ReportsTab,
  settings: SettingsTab,
} as const;
type Tab = keyof typeof TABS;

function tabNames(): Record<Tab, string> {
  return {
    live: t`Live`,
    work: t`Work`,
    reports: t`Reports`,
    settings: t`Settings`,
  };
}

function Class(props: ClassProps): ReactElement {
  useKeptFocus();
  const { page, clerk, watch } = props;
  const query = queryOf(useHash());
  const pupil = page.pupils.find(({ id }) => id === query.get("pupil"));
  const tab =
    (Object.keys(TABS) as Tab[]).find((name) => name === query.get("view")) ??
    "live";
  const Shown = TABS[tab];
  useEmitted<typeof watchMachine>(watch, ({ type }) => {
    if (type === "classChanged" || pupil || tab === "reports") clerk.refresh();
  });
  const tabs = (
    <nav className={teach.tabs} aria-label={t`This class`}>
      <a
        href={CLASSES_HREF}
        aria-label={t`All classes`}
        title={t`All classes`}
        className={shared.back}
      >
        <ArrowLeft size={18} />
      </a>
      {Object.entries(tabNames()).map(([view, name]) => (
        <a
          key={view}
          href={classHref(page.id, view === "live" ? {} : { view })}
          aria-current={!pupil && view === tab ? "page" : undefined}
          onClick={clerk.refresh}
        >
          {name}
        </a>
      ))}
    </nav>
  );
  return (
    <Page
      title={pupil?.name ?? page.name}
      lead={pupil && <bdi>{page.name}</bdi>}
      tools={tabs}
    >
      {page.isArchived && (
        <Notice kind="news">{t`This class is archived. Its work is kept, and its pupils cannot sign in.`}</Notice>
      )}
      {!clerk.dialog && clerk.notice}
      <WhenReady key={pupil?.id ?? tab}>
        {pupil ? <PupilPage {...props} pupil={pupil} /> : <Shown {...props} />}
      </WhenReady>
      <ClassDialogs {...props} />
    </Page>
  );
}

export function ClassScreen({ id }: { readonly id: string }): ReactElement {
  return (
    <Guard isForStaff>
      {() => (
        <Desk
          key={id}
          load={() => ask("class", { class: id, clock: deviceClock() })}
          ifRefused={deadEndOf}
        >
          {(page, clerk: Clerk<ClassDialog>) => (
            <Flow logic={watchMachine} input={id}>
              {(watch) => <Class {...{ page, clerk, watch }} />}
            </Flow>
          )}
        </Desk>
      )}
    </Guard>
  );
}
