import { useState, type ReactElement } from "react";
import { Route, Switch } from "wouter";
import { useHash } from "../browser/address";
import { lastPlace } from "../browser/storage/lastPlace";
import { Welcome } from "../screens/levels/Welcome";
import { LinkScreen } from "../screens/texts/LinkScreen";
import { TextScreen } from "../screens/texts/TextScreen";
import { DeadEnd } from "../ui/DeadEnd";
import { onDemand } from "./onDemand";

// The screens that a first visit can open on are in the first script. The rest wait their turn.
const Home = onDemand(async () => (await import("../screens/home/Home")).Home);
const Level = onDemand(
  async () => (await import("../screens/levels/LevelScreen")).LevelScreen,
);
const CourseMap = onDemand(
  async () => (await import("../screens/courses/CourseMap")).CourseMap,
);
const Lesson = onDemand(
  async () => (await import("../screens/courses/LessonScreen")).LessonScreen,
);
const Practise = onDemand(
  async () => (await import("../screens/practise/Practise")).Practise,
);
const Progress = onDemand(
  async () => (await import("../screens/progress/Progress")).Progress,
);
const Settings = onDemand(
  async () =>
    (await import("../screens/settings/SettingsScreen")).SettingsScreen,
);

function Start(): ReactElement {
  const [isFirstVisit] = useState(() => lastPlace() === undefined);
  return isFirstVisit ? <Welcome /> : <Home />;
}

export function Routes(): ReactElement {
  const hash = useHash();
  return (
    <Switch>
      <Route path="/" component={Start} />
      <Route path="/type">
        <LinkScreen hash={hash} />
      </Route>
      <Route path="/levels/:id">{({ id }) => <Level id={id} />}</Route>
      <Route path="/courses" component={CourseMap} />
      <Route path="/courses/en/:id">{({ id }) => <Lesson id={id} />}</Route>
      <Route path="/practise" component={Practise} />
      <Route path="/texts/:id">{({ id }) => <TextScreen id={id} />}</Route>
      <Route path="/progress" component={Progress} />
      <Route path="/settings" component={Settings} />
      <Route>
        <DeadEnd
          title="No such page"
          cause="Keystride has no page at this address. Check that the whole link was copied."
        />
      </Route>
    </Switch>
  );
}
