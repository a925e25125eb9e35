import { useState, type ComponentType, type ReactElement } from "react";
import { pathOf, useHash } from "../browser/address";
import { onDemand } from "../browser/onDemand";
import { lastPlace } from "../browser/storage/lastPlace";
import { Welcome } from "../screens/levels/Welcome";
import { LinkScreen } from "../screens/texts/LinkScreen";
import { DeadEnd } from "../ui/DeadEnd";

const Home = onDemand(async () => (await import("../screens/home/Home")).Home);

function Start(): ReactElement {
  const [isFirstVisit] = useState(() => lastPlace() === undefined);
  return isFirstVisit ? <Welcome /> : <Home />;
}

/**
 * Screens by path. A path that ends in `*` hands its last part to the screen. The welcome and a
 * teacher's link are in the first script, and the rest wait their turn.
 */
const SCREENS: Readonly<
  Record<string, ComponentType<{ readonly id: string }>>
> = {
  "/": Start,
  "/type": LinkScreen,
  "/levels/*": onDemand(
    async () => (await import("../screens/levels/LevelScreen")).LevelScreen,
  ),
  "/courses": onDemand(
    async () => (await import("../screens/courses/CourseMap")).CourseMap,
  ),
  "/courses/en/*": onDemand(
    async () => (await import("../screens/courses/LessonScreen")).LessonScreen,
  ),
  "/practise": onDemand(
    async () => (await import("../screens/practise/Practise")).Practise,
  ),
  "/texts/*": onDemand(
    async () => (await import("../screens/texts/TextScreen")).TextScreen,
  ),
  "/test": onDemand(
    async () => (await import("../screens/tests/TestScreen")).TestScreen,
  ),
  "/coach": onDemand(
    async () => (await import("../screens/coach/CoachScreen")).CoachScreen,
  ),
  "/coach/path": onDemand(
    async () => (await import("../screens/coach/PathScreen")).PathScreen,
  ),
  "/coach/today": onDemand(
    async () => (await import("../screens/coach/TodayScreen")).TodayScreen,
  ),
  "/progress": onDemand(
    async () => (await import("../screens/progress/Progress")).Progress,
  ),
  "/settings": onDemand(
    async () =>
      (await import("../screens/settings/SettingsScreen")).SettingsScreen,
  ),
};

export function Routes(): ReactElement {
  const path = pathOf(useHash());
  const idStart = path.lastIndexOf("/") + 1;
  const Screen = SCREENS[path] ?? SCREENS[`${path.slice(0, idStart)}*`];
  if (Screen !== undefined) return <Screen id={path.slice(idStart)} />;
  return (
    <DeadEnd
      title="No such page"
      cause="Keystride has no page at this address. Check that the whole link was copied."
    />
  );
}
