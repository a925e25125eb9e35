import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { Settings } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { hasSchool } from "../platform/school";
import { localNames } from "../platform/storage/local";
import { AT_SCHOOL, profiles } from "../platform/storage/profiles";
import { featureAt, features } from "../play/catalog";
import type { Door } from "../play/feature";
import { Logo } from "../ui/Logo";
import { IfPossible } from "../ui/WhenReady";
import styles from "./App.module.css";
import { isFirstScreen } from "./Routes";

const ProfileMenu = lazy(async () => ({
  default: (await import("../features/profiles/view/ProfileMenu")).ProfileMenu,
}));

const SchoolMenu = lazy(async () => ({
  default: (await import("./school")).SchoolMenu,
}));

function doors(): [door: Door, name: string, href: string][] {
  return [
    ["learn", t`Learn`, "#/courses"],
    ["practise", t`Practise`, "#/practise"],
    ["games", t`Games`, "#/games"],
    ["progress", t`Progress`, "#/progress"],
    ["teach", t`Teach`, "#/teach"],
  ];
}

interface NavProps {
  readonly path: string;
  readonly isAnyoneHere: boolean;
}

export function Nav({ path, isAnyoneHere }: NavProps): ReactElement {
  const isShared = useAtom(profiles).length > 1;
  const feature = featureAt(path, useAtom(features));
  const open = path !== "/" && isFirstScreen(path) ? "practise" : feature?.door;
  const signIn = hasSchool() && (
    <a className={styles.signIn} href="#/join">{t`Sign in`}</a>
  );
  return (
    <header className={styles.top} data-fades>
      <a className={styles.brand} href="#/" aria-label="Keystride">
        <Logo size={30} />
        <span>Keystride</span>
      </a>
      {isShared && isAnyoneHere && (
        <IfPossible>
          <ProfileMenu />
        </IfPossible>
      )}
      {localNames(AT_SCHOOL).length === 0
        ? signIn
        : isAnyoneHere && (
            <IfPossible>
              <SchoolMenu>{signIn}</SchoolMenu>
            </IfPossible>
          )}
      <nav className={styles.doors} aria-label={t`Main`}>
        {doors().map(([door, name, href]) => (
          <a key={door} href={href} aria-current={door === open || undefined}>
            {name}
          </a>
        ))}
        <a
          href="#/settings"
          aria-label={t`Settings`}
          title={t`Settings`}
          aria-current={open === "settings" || undefined}
        >
          <Settings size={20} />
        </a>
      </nav>
    </header>
  );
}
