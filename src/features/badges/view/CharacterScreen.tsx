import { plural, t } from "@lingui/core/macro";
import { Award } from "lucide-react";
import type { ReactElement } from "react";
import { changeSettings } from "../../../platform/storage/settings";
import { Action } from "../../../ui/Action";
import { Page } from "../../../ui/Page";
import type { Feats } from "../model/feats";
import { COLOURS, CREATURES, writeLook, type Look } from "../model/look";
import { SLOTS, WEARABLES, type Wearable } from "../model/wardrobe";
import { Character } from "./Character";
import styles from "./CharacterScreen.module.css";
import { Podium } from "./Podium";
import { Rail } from "./Rail";
import { SlotRail } from "./SlotRail";
import { useFeats } from "./useHistory";
import { useLook } from "./useLook";
import { colourNames, creatureNames, wearableNames } from "./wardrobeWords";
import { WayBack } from "./WayBack";

function awaited({ id, by, needs }: Wearable, feats: Feats): string {
  const [name, left] = [wearableNames()[id], needs - feats[by]];
  return by === "stars"
    ? plural(left, {
        one: `${name}: # more star`,
        other: `${name}: # more stars`,
      })
    : plural(left, {
        one: `${name}: # more day of practice`,
        other: `${name}: # more days of practice`,
      });
}

function ComingNext({ feats }: { readonly feats: Feats }): ReactElement {
  const next = (["stars", "days"] as const).flatMap(
    (measure) =>
      WEARABLES.find(({ by, needs }) => by === measure && feats[by] < needs) ??
      [],
  );
  return (
    <div className={styles.next}>
      <b>{next.length > 0 ? t`Coming next` : t`You have earned everything!`}</b>
      {next.map((thing) => (
        <p key={thing.id}>{awaited(thing, feats)}</p>
      ))}
    </div>
  );
}

export function CharacterScreen(): ReactElement {
  const look = useLook();
  const feats = useFeats();
  const [creatures, colours] = [creatureNames(), colourNames()];
  const onChoose = (change: Partial<Look>): void =>
    changeSettings({ look: writeLook({ ...look, ...change }) });
  return (
    <Page
      title={t`Your character`}
      lead={t`Choose who you are. Stars and days of practice earn things to wear.`}
      tools={
        <>
          <Action kind="quiet" href="#/badges">
            <Award size={18} />
            {t`Your badges`}
          </Action>
          <WayBack />
        </>
      }
    >
      <div className={styles.room}>
        <div className={styles.mirror}>
          <Podium>
            <Character />
          </Podium>
          {feats && <ComingNext feats={feats} />}
        </div>
        <div className={styles.rails}>
          <Rail
            title={t`Who are you?`}
            model={{ creature: look.creature, colour: look.colour }}
            options={CREATURES.map((creature) => ({
              name: creatures[creature],
              isChosen: creature === look.creature,
              change: { creature },
            }))}
            onChoose={onChoose}
          />
          <Rail
            title={t`Your colour`}
            model={{ creature: look.creature, colour: look.colour }}
            options={COLOURS.map((colour) => ({
              name: colours[colour],
              isChosen: colour === look.colour,
              change: { colour },
            }))}
            onChoose={onChoose}
          />
          {feats &&
            SLOTS.map((slot) => (
              <SlotRail key={slot} {...{ slot, look, feats, onChoose }} />
            ))}
        </div>
      </div>
    </Page>
  );
}
