import {
  lazy,
  useLayoutEffect,
  useMemo,
  useState,
  type ComponentType,
  type ReactElement,
} from "react";
import { CONDITIONS } from "../core/tests/test";
import { Welcome } from "../features/levels/view/Welcome";
import { TestScreen } from "../features/tests/view/TestScreen";
import { LinkScreen } from "../features/texts/view/LinkScreen";
import { pathOf, useHash } from "../platform/address";
import { isSignedIn } from "../platform/storage/profiles";
import { lastPlace } from "../platform/storage/lastPlace";
import { WhenReady } from "../ui/WhenReady";
import { lastTest } from "../platform/storage/chosenTest";
import { inOwnLanguage } from "../play/typing/ownKeyboard";

const Home = lazy(async () => ({
  default: (await import("../features/home/view/Home")).Home,
}));

function Start(): ReactElement {
  const [isFirstVisit] = useState(() => !lastPlace() && !isSignedIn());
  return isFirstVisit ? (
    <Welcome />
  ) : (
    <WhenReady>
      <Home />
    </WhenReady>
  );
}

/** These have a budget for the script before their first key. Even the catalog of the others waits its turn. */
const FIRST_SCREENS: Readonly<Record<string, ComponentType>> = {
  "/": Start,
  "/type": LinkScreen,
  "/test": TestScreen,
};

/** A test on other material, or with conditions, belongs to a feature in the catalog. */
const LATER_TEST = new RegExp(
  `[?&](material|language|layout|length|passage|${CONDITIONS.join("|")})=`,
  "i",
);

export function isFirstScreen(path: string): boolean {
  return path in FIRST_SCREENS;
}

export function choosesKeyboard(path: string): boolean {
  return /^\/(layouts|settings)/.test(path);
}

const LaterRoutes = lazy(async () => {
  const { LaterRoutes: Later, checkWhoIsHere } = await import("./LaterRoutes");
  await checkWhoIsHere();
  return { default: Later };
});

export function Routes(): ReactElement | undefined {
  const hash = useHash();
  const Screen = FIRST_SCREENS[pathOf(hash)];
  // A test with no options is the one last chosen, in the language that they type. A choice in another tab does not move this one.
  const chosen = useMemo(
    () =>
      Screen === TestScreen && !/\?./.test(hash) && inOwnLanguage(lastTest()),
    [Screen, hash],
  );
  useLayoutEffect(() => {
    if (chosen) location.replace(chosen);
  }, [chosen]);
  if (chosen) return undefined;
  return Screen && !(Screen === TestScreen && LATER_TEST.test(hash)) ? (
    <Screen />
  ) : (
    <WhenReady>
      <LaterRoutes />
    </WhenReady>
  );
}
