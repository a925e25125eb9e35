import { plural, t } from "@lingui/core/macro";
import { Check, Shirt } from "lucide-react";
import type { ReactElement } from "react";
import { formatCount } from "../../../i18n/format";
import { ownJourney } from "../../../play/journey/ownJourney";
import { whyNoJourney } from "../../../play/journey/whyNoJourney";
import { Action } from "../../../ui/Action";
import { Page, SmallPrint } from "../../../ui/Page";
import { BADGES, badgesEarned, FAMILIES, type Badge } from "../model/badges";
import { FEWEST_KEYS } from "../model/effort";
import type { Feats } from "../model/feats";
import styles from "./BadgesScreen.module.css";
import { badgeName, badgeTask, familyNames, speedTerms } from "./badgeWords";
import { Medal } from "./Medal";
import { Nearness } from "./Nearness";
import { useFeats } from "./useHistory";
import { WayBack } from "./WayBack";

interface BadgeCardProps {
  readonly badge: Badge;
  readonly feats: Feats;
}

function BadgeCard({ badge, feats }: BadgeCardProps): ReactElement {
  const [name, has, { needs }] = [badgeName(badge), badge.count(feats), badge];
  const isEarned = has >= needs;
  return (
    <li className={styles.badge} data-testid="badge" data-earned={isEarned}>
      <Medal badge={badge} isEarned={isEarned} />
      <div className={styles.words}>
        <h3>{name}</h3>
        <p>{badgeTask(badge)}</p>
        {isEarned && (
          <p className={styles.earned}>
            <Check size={16} />
            {t`Earned`}
          </p>
        )}
        {!isEarned && needs > 1 && <Nearness {...{ name, has, needs }} />}
        {!isEarned && needs === 1 && <p>{t`Not yet`}</p>}
      </div>
    </li>
  );
}

function Families({ feats }: { readonly feats: Feats }): ReactElement {
  const names = familyNames();
  return (
    <>
      {FAMILIES.map((family) => (
        <section key={family} className={styles.family}>
          <h2>{names[family]}</h2>
          {family === "speed" && <SmallPrint>{speedTerms()}</SmallPrint>}
          {family === "journey" && !ownJourney() && (
            <SmallPrint>{whyNoJourney()}</SmallPrint>
          )}
          <ul>
            {BADGES.filter((badge) => badge.family === family).map((badge) => (
              <BadgeCard key={badge.id} badge={badge} feats={feats} />
            ))}
          </ul>
        </section>
      ))}
      <SmallPrint>
        {t`A round counts when you finish it with care, and it has at least ${plural({ keys: FEWEST_KEYS }, { one: "# key", other: "# keys" })}. Your own texts and texts from links do not count.`}
      </SmallPrint>
    </>
  );
}

function tallyInWords(feats: Feats): string {
  const earned = formatCount(badgesEarned(feats).length);
  return t`You have ${earned} of ${{ all: formatCount(BADGES.length) }}. They never run out, however long you are away.`;
}

export function BadgesScreen(): ReactElement {
  const feats = useFeats();
  return (
    <Page
      title={t`Your badges`}
      lead={feats && tallyInWords(feats)}
      tools={
        <>
          <Action kind="quiet" href="#/character">
            <Shirt size={18} />
            {t`Your character`}
          </Action>
          <WayBack />
        </>
      }
    >
      {feats && <Families feats={feats} />}
    </Page>
  );
}
