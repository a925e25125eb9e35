import { plural, t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { useAtom } from "@xstate/store-react";
import {
  ChartLine,
  ClipboardList,
  Gamepad2,
  GraduationCap,
  Keyboard,
  Timer,
} from "lucide-react";
import { lazy, use, type MouseEvent, type ReactElement } from "react";
import { formatCount } from "../../../i18n/format";
import { Flow } from "../../../platform/actors/Flow";
import { settings } from "../../../platform/storage/settings";
import { Greeting } from "../../../play/greeting";
import { Doors, type Door } from "../../../ui/Doors";
import { Page } from "../../../ui/Page";
import { IfPossible } from "../../../ui/WhenReady";
import { MoveCard } from "../../moving/view/MoveCard";
import { homeMachine, type HomeActor } from "../machine";
import type { Overview } from "../storage/overview";
import { AimQuestion } from "./AimQuestion";
import styles from "./Home.module.css";
import { TodayCard } from "./TodayCard";
import { WayBackCard } from "./WayBackCard";
import { lastTest } from "../../../platform/storage/chosenTest";

const BackupReminder = lazy(async () => ({
  default: (await import("./BackupReminder")).BackupReminder,
}));

function doorsFor(
  { lessons, lessonsPassed, minutesToday }: Overview,
  goal: number,
): Door[] {
  const passed = formatCount(lessonsPassed);
  const minutes = formatCount(minutesToday);
  return [
    {
      picture: <GraduationCap size={28} />,
      title: t`Learn`,
      caption: plural(lessons, {
        one: `${passed} of # lesson passed`,
        other: `${passed} of # lessons passed`,
      }),
      href: "#/courses",
    },
    {
      picture: <Timer size={28} />,
      title: t`Take a test`,
      caption: lastTest()
        ? t`With the options that you last chose`
        : t`Your speed, in 30 seconds`,
      href: "#/test",
    },
    {
      picture: <Keyboard size={28} />,
      title: t`Practise`,
      caption: t`The coach, job tests, code and books`,
      href: "#/practise",
    },
    {
      picture: <Gamepad2 size={28} />,
      title: t`Games`,
      caption: t`Seven to play alone, and class races`,
      href: "#/games",
    },
    {
      picture: <ChartLine size={28} />,
      title: t`Progress`,
      caption: plural(goal, {
        one: `${minutes} of # minute today`,
        other: `${minutes} of # minutes today`,
      }),
      href: "#/progress",
    },
    {
      picture: <ClipboardList size={28} />,
      title: t`Teach`,
      caption: t`Set a lesson, and mark the class`,
      href: "#/teach",
    },
  ];
}

/** An answer moves the doors under the second click of a pair. */
function ignoreStray(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

export function StartPage({
  actor,
}: {
  readonly actor: HomeActor;
}): ReactElement | null {
  const overview = useSelector(actor, ({ context }) => context.overview);
  const isBackupDue = useSelector(actor, (now) =>
    now.matches({ reminder: "due" }),
  );
  const { dailyMinutes, aim, age } = useAtom(settings);
  const greeting = use(Greeting);
  if (overview === undefined) return null;
  const mayBeAdult = !overview.isPupil && (age === "unsaid" || age === "adult");
  return (
    <Page title={greeting?.title ?? t`Welcome back`}>
      {aim === "unsaid" || aim === "none" ? (
        <WayBackCard way={overview.wayBack} />
      ) : (
        <TodayCard aim={aim} overview={overview} />
      )}
      <MoveCard className={styles.second} />
      {aim === "unsaid" && mayBeAdult && <AimQuestion />}
      {greeting?.news}
      <div onMouseDownCapture={ignoreStray} onClickCapture={ignoreStray}>
        <Doors doors={doorsFor(overview, dailyMinutes)} />
      </div>
      {isBackupDue && (
        <IfPossible>
          <BackupReminder onPutOff={() => actor.send({ type: "putOff" })} />
        </IfPossible>
      )}
    </Page>
  );
}

export function Home(): ReactElement {
  return (
    <Flow logic={homeMachine}>{(actor) => <StartPage actor={actor} />}</Flow>
  );
}
