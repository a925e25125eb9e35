import type { ComponentType, ReactElement } from "react";
import { onDemand } from "../browser/onDemand";
import { DeadEnd } from "../ui/DeadEnd";

const LessonScreen = onDemand(
  async () => (await import("../screens/courses/LessonScreen")).LessonScreen,
);

/** Screens by path. A path that ends in `*` hands its last part to the screen. */
const SCREENS: Readonly<
  Record<string, ComponentType<{ readonly id: string }>>
> = {
  "/levels/*": onDemand(
    async () => (await import("../screens/levels/LevelScreen")).LevelScreen,
  ),
  "/courses": onDemand(
    async () => (await import("../screens/courses/CourseMap")).CourseMap,
  ),
  "/courses/en/*": LessonScreen,
  "/courses/own/*": LessonScreen,
  "/layouts": onDemand(
    async () =>
      (await import("../screens/layouts/LayoutsScreen")).LayoutsScreen,
  ),
  "/practise": onDemand(
    async () => (await import("../screens/practise/Practise")).Practise,
  ),
  "/texts/*": onDemand(
    async () => (await import("../screens/texts/TextScreen")).TextScreen,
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
  "/progress/round": onDemand(
    async () =>
      (await import("../screens/progress/rounds/RoundScreen")).RoundScreen,
  ),
  "/assignment": onDemand(
    async () =>
      (await import("../screens/assignment/AssignmentScreen")).AssignmentScreen,
  ),
  "/teach": onDemand(
    async () =>
      (await import("../screens/teach/builder/BuilderScreen")).BuilderScreen,
  ),
  "/teach/assignments": onDemand(
    async () =>
      (await import("../screens/teach/AssignmentsScreen")).AssignmentsScreen,
  ),
  "/teach/gradebook": onDemand(
    async () =>
      (await import("../screens/teach/gradebook/GradebookScreen"))
        .GradebookScreen,
  ),
  "/result": onDemand(
    async () =>
      (await import("../screens/teach/gradebook/ResultScreen")).ResultScreen,
  ),
  "/profiles": onDemand(
    async () =>
      (await import("../screens/profiles/ProfilesScreen")).ProfilesScreen,
  ),
  "/resume": onDemand(
    async () => (await import("../screens/courses/ResumeScreen")).ResumeScreen,
  ),
  "/settings": onDemand(
    async () =>
      (await import("../screens/settings/SettingsScreen")).SettingsScreen,
  ),
};

export function LaterRoutes({ path }: { readonly path: string }): ReactElement {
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
