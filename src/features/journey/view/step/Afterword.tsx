import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import type { ReactElement } from "react";
import { respeller } from "../../../../core/journey/respell";
import { shortCutFor } from "../../../../core/journey/verdict";
import { landTitle } from "../../../../i18n/lands";
import { Card } from "../../../../ui/Page";
import { NewBadges } from "../../../badges/view/NewBadges";
import type { StepActor } from "../../machines/step";
import type { Visit } from "../../machines/stepSetup";
import { DayMeter } from "../DayMeter";
import styles from "./Step.module.css";

/** What a slow typist was spared of a page of the story, so that they can read it. */
function restOfPage({
  turn,
  outing: { texts, traveller },
}: Visit): string | undefined {
  if (turn.kind !== "typed") return undefined;
  const { text } = turn.plan.setup.passage;
  const { tellings = [] } =
    texts.tale[turn.step.land].pages[turn.step.page ?? -1] ?? {};
  const spelled = tellings.map(respeller(traveller.journey, texts));
  const begun = spelled.find((telling) => telling.startsWith(text));
  // Where other text stood in for the page, all of it is left to read.
  return begun?.slice(text.length).trim() ?? spelled[0];
}

/** Under a result: how much of the day is done, and what is new. */
export function Afterword({
  actor,
}: {
  readonly actor: StepActor;
}): ReactElement | undefined {
  const isDone = useSelector(actor, (now) => now.matches({ open: "done" }));
  const { visit, sitting, journey } = useSelector(
    actor,
    ({ context }) => context,
  );
  if (!isDone || visit?.ending === undefined) return undefined;
  const { ending, outing, turn, since } = visit;
  const rest = ending.isComplete && restOfPage(visit);
  return (
    <Card className={styles.afterword}>
      <DayMeter spent={outing.spent} minutes={sitting?.minutes} />
      {ending.outcome === "passed" && shortCutFor(ending.traveller) && (
        <p>{t`You are well ahead! The short cut is a check: three stars in it skip the rest of ${{ land: landTitle(turn.step.land) }}.`}</p>
      )}
      {rest && (
        <p>
          <b>{t`The page goes on:`}</b>{" "}
          <span lang={journey.syllabus.language}>{rest}</span>
        </p>
      )}
      {!sitting?.isGuests && (
        <NewBadges
          since={since}
          before={{ course: journey.id, stars: ending.starsBefore }}
        />
      )}
    </Card>
  );
}
