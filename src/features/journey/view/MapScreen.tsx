import { plural, t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { Medal, Shirt } from "lucide-react";
import { useCallback, useState, type ReactElement } from "react";
import { loadTexts } from "../../../core/content/journeys";
import type { Journey } from "../../../core/journey/journey";
import {
  LAND_IDS,
  STEPS_IN_A_LAND,
  type LandId,
} from "../../../core/journey/lands";
import type { Chapter } from "../../../core/journey/language";
import {
  isFinished,
  placeOn,
  starsEarned,
  stepsBehind,
} from "../../../core/journey/standing";
import { stepToPolish } from "../../../core/journey/verdict";
import { journeyHref, OWN_COURSE } from "../../../core/links/routes";
import { landSummary, landTitle } from "../../../i18n/lands";
import { stepTitle } from "../../../i18n/steps";
import { settings } from "../../../platform/storage/settings";
import { useStored } from "../../../platform/storage/useStored";
import { ResumeCode } from "../../../play/course/ResumeCode";
import { Tiles } from "../../../play/course/Tiles";
import {
  codeAt,
  loadStanding,
  type Whereabouts,
} from "../../../play/journey/ownJourney";
import { Action, Actions } from "../../../ui/Action";
import { Aside, Card, Page } from "../../../ui/Page";
import { Character } from "../../badges/view/Character";
import { loadLately, type Lately } from "../storage/outing";
import { AgeChoice } from "./AgeChoice";
import { DayMeter } from "./DayMeter";
import { LandCertificate } from "./LandCertificate";
import { LandStrip } from "./LandStrip";
import styles from "./Map.module.css";
import { LandMap } from "./map/LandMap";
import { ReadAloud } from "./ReadAloud";
import { stonesIn } from "./stones";
import { WithJourney } from "./WithJourney";
import { layoutName } from "../../../i18n/layoutName";

function WayOn({
  journey,
  standing,
  spent,
  goes,
}: Whereabouts & Lately): ReactElement {
  const place = placeOn(journey, standing);
  const next = place ?? stepToPolish({ journey, standing, goes });
  const stars = starsEarned(standing, journey.steps);
  const [number, all] = [
    stepsBehind(journey, standing) + 1,
    journey.steps.length,
  ];
  return (
    <div className={styles.wayOn}>
      <div>
        <Aside>
          {place ? t`Step ${number} of ${all}` : t`You have crossed every land`}{" "}
          · {plural(stars, { one: "# star", other: "# stars" })}
        </Aside>
        <h2>{next && stepTitle(next)}</h2>
      </div>
      <DayMeter spent={spent} />
      <Action kind="primary" href={journeyHref(next?.id)}>
        {place
          ? standing.stars.size > 0
            ? t`Carry on`
            : t`Start`
          : t`Win more stars`}
      </Action>
    </div>
  );
}

/** As much of a land's story as the learner has reached. */
function Story({
  land,
  chapter,
  ...own
}: Whereabouts & { readonly land: LandId; readonly chapter: Chapter }):
  ReactElement | undefined {
  const into =
    stepsBehind(own.journey, own.standing) -
    LAND_IDS.indexOf(land) * STEPS_IN_A_LAND;
  const isOver = isFinished(own.standing, land);
  if (into < 0 && !isOver) return undefined;
  const parts =
    isOver || into >= STEPS_IN_A_LAND
      ? [chapter.arrival, chapter.farewell]
      : [chapter.arrival];
  return (
    <Card>
      <h2>{t`The story here`}</h2>
      {parts.map((part) => (
        <p key={part} dir="ltr" lang={own.journey.syllabus.language}>
          {part}
        </p>
      ))}
      <Actions>
        {isOver && <LandCertificate {...own} land={land} />}
        <ReadAloud
          text={parts.join(" ")}
          lang={own.journey.syllabus.language}
        />
      </Actions>
    </Card>
  );
}

function Lands({
  journey,
  id,
}: {
  readonly journey: Journey;
  readonly id: string;
}): ReactElement | undefined {
  const { age } = useAtom(settings);
  // The question stays where it was answered.
  const [asksFirst] = useState(age === "unsaid");
  const [read] = useStored(
    useCallback(
      () =>
        Promise.all([
          loadStanding(journey),
          loadTexts(journey),
          loadLately(journey),
        ]),
      [journey],
    ),
    ["completions", "rounds"],
  );
  if (read === undefined) return undefined;

  const [standing, { tale }, lately] = read;
  const own = { journey, standing };
  const land =
    LAND_IDS.find((one) => one === id) ??
    placeOn(journey, standing)?.land ??
    "summit";
  const isPlain = age === "adult";
  const stones = stonesIn(land, own, tale[land], isPlain);
  const hasBegun = standing.stars.size > 0 || standing.start.index > 0;
  const placement = (
    <Action href="#/placement">{t`I can type a bit: find my place`}</Action>
  );
  return (
    <Page
      title={landTitle(land)}
      lead={landSummary(land)}
      tools={
        <>
          <Action kind="quiet" href="#/badges">
            <Medal size={16} />
            {t`Badges`}
          </Action>
          {!isPlain && (
            <Action kind="quiet" href="#/character">
              <Shirt size={16} />
              {t`Dress up`}
            </Action>
          )}
        </>
      }
    >
      {asksFirst && <AgeChoice />}
      <WayOn {...own} {...lately} />
      {isPlain ? (
        <Tiles
          tiles={stones.map((stone, at) => ({ ...stone, number: at + 1 }))}
        />
      ) : (
        <LandMap land={land} stones={stones} traveller={<Character />} />
      )}
      {!hasBegun && <Actions>{placement}</Actions>}
      <LandStrip {...own} shown={land} isPlain={isPlain} />
      <Story {...own} land={land} chapter={tale[land]} />
      <Card>
        {!asksFirst && <AgeChoice />}
        <Actions>
          {hasBegun && placement}
          <Action
            href={`#/courses/${OWN_COURSE}`}
          >{t`The short course`}</Action>
          <Action href="#/layouts">{t`Keyboard: ${{ layout: layoutName(journey.layout.name) }}`}</Action>
        </Actions>
        <ResumeCode
          layout={journey.layout}
          code={hasBegun ? codeAt(own) : undefined}
        />
      </Card>
    </Page>
  );
}

export function MapScreen({ id }: { readonly id: string }): ReactElement {
  return (
    <WithJourney>
      {(journey) => <Lands journey={journey} id={id} />}
    </WithJourney>
  );
}
