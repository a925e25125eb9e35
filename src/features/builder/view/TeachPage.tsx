import { t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import { pathOf, useHash } from "../../../platform/address";
import { hasSchool } from "../../../platform/school";
import { Page } from "../../../ui/Page";
import { useKeptFocus } from "../../../ui/useKeptFocus";
import styles from "./Teach.module.css";

interface TeachPageProps {
  readonly title: string;
  readonly lead?: ReactNode;
  readonly children: ReactNode;
}

function tabNames(): Readonly<Record<string, string>> {
  return {
    ...(hasSchool() && { "/teach/classes": t`Classes` }),
    "/teach": t`Build`,
    "/teach/assignments": t`Assignments`,
    "/teach/gradebook": t`Gradebook`,
    "/rooms": t`Live`,
  };
}

export function TeachPage({
  title,
  lead,
  children,
}: TeachPageProps): ReactElement {
  useKeptFocus();
  const current = pathOf(useHash());
  const tabs = (
    <nav className={styles.tabs} aria-label={t`Teach`}>
      {Object.entries(tabNames()).map(([path, name]) => (
        <a
          key={path}
          href={`#${path}`}
          aria-current={path === current ? "page" : undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
  return (
    <Page title={title} lead={lead} tools={tabs}>
      {children}
    </Page>
  );
}
