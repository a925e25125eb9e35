import { useSelector } from "@xstate/react";
import { lazy, useEffect, useState, type ReactElement } from "react";
import { ownKeyboard } from "../play/typing/ownKeyboard";
import { usePerson } from "../features/profiles/view/usePerson";
import { useAtom } from "@xstate/store-react";
import { shownLanguage } from "../i18n/language";
import { pathOf, useHash } from "../platform/address";
import { useViewStart } from "../platform/useViewStart";
import { WhenReady } from "../ui/WhenReady";
import styles from "./App.module.css";
import { isSignedIn } from "../platform/storage/profiles";
import { Companions } from "./Companions";
import { Nav } from "./Nav";
import { choosesKeyboard, Routes } from "./Routes";
import { useEnterForNextStep } from "./useEnterForNextStep";
import { ScreenBoundary } from "./ScreenBoundary";

const Inspector = lazy(async () => ({
  default: (await import("./inspector/Inspector")).Inspector,
}));

const Gate = lazy(async () => ({
  default: (await import("../features/profiles/view/Gate")).Gate,
}));

const SignedIn = lazy(async () => ({
  default: (await import("./school")).SignedIn,
}));

function useInspectorSwitch(): boolean {
  const [isOpen, setIsOpen] = useState(() =>
    new URLSearchParams(location.search).has("inspect"),
  );
  useEffect(() => {
    if (!import.meta.env.DEV) return;
    function toggle(event: KeyboardEvent): void {
      if (event.key === "F2") setIsOpen((wasOpen) => !wasOpen);
    }
    addEventListener("keydown", toggle);
    return (): void => removeEventListener("keydown", toggle);
  }, []);
  return isOpen;
}

/** Stands where the last person's screen was. React has run all of that screen's clean-ups before this effect. */
function Vacancy(): undefined {
  const person = usePerson();
  useEffect(() => person.send({ type: "screenClosed" }), [person]);
}

/** Another language draws the page afresh. */
export function App(): ReactElement | undefined {
  const language = useAtom(shownLanguage);
  return language === undefined ? undefined : <Frame key={language} />;
}

function Frame(): ReactElement {
  const hash = useHash();
  const path = pathOf(hash);
  const isInspecting = useInspectorSwitch();
  const profile = useSelector(usePerson(), ({ value }) =>
    typeof value.profile === "object" ? value.profile.here : undefined,
  );
  const keyboard = useAtom(ownKeyboard);

  // Another layout or language starts a screen afresh, but for those on which it is chosen.
  const layout = choosesKeyboard(path)
    ? ""
    : `${keyboard?.layout.id}${keyboard?.layout.language}`;
  useViewStart(`${path} ${layout} ${profile}`);

  useEnterForNextStep();

  return (
    <div className={styles.app}>
      <div className={styles.column}>
        <Nav path={path} isAnyoneHere={profile !== undefined} />
        <main tabIndex={-1}>
          {profile ? (
            <ScreenBoundary address={hash}>
              {profile === "locked" ? (
                <WhenReady>
                  <Gate />
                </WhenReady>
              ) : isSignedIn() ? (
                <WhenReady>
                  <SignedIn>
                    <ScreenBoundary address={hash}>
                      {keyboard && <Routes key={layout} />}
                    </ScreenBoundary>
                  </SignedIn>
                </WhenReady>
              ) : (
                keyboard && <Routes key={layout} />
              )}
            </ScreenBoundary>
          ) : (
            <Vacancy />
          )}
        </main>
        <ScreenBoundary address={hash} isQuiet>
          <Companions path={path} isAnyoneHere={profile !== undefined} />
        </ScreenBoundary>
      </div>
      {isInspecting && profile === "open" && (
        <WhenReady>
          <Inspector />
        </WhenReady>
      )}
    </div>
  );
}
