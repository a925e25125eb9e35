import { plural, t } from "@lingui/core/macro";
import { useMemo, type ReactElement } from "react";
import { listOf } from "../../../i18n/phrases";
import { newsSince, type EarlierStars } from "../model/news";
import { badgeName } from "./badgeWords";
import { Figure } from "./figure/Figure";
import { Medal } from "./Medal";
import styles from "./NewBadges.module.css";
import { useHistory } from "./useHistory";
import { useLook } from "./useLook";
import { wearableNames } from "./wardrobeWords";

interface NewBadgesProps {
  /** Milliseconds since 1970. Rounds that began then or later are new. */
  readonly since: number;
  /** A course's stars as they stood then. Without them, a game's stars and a bettered step's pass for old. */
  readonly before?: EarlierStars;
}

interface Prize {
  readonly name: string;
  readonly picture: ReactElement;
}

interface PrizesProps {
  readonly heading: string;
  readonly prizes: readonly Prize[];
  readonly link: ReactElement;
}

const MOST_NAMED = 3;

function Prizes({ heading, prizes, link }: PrizesProps): ReactElement | null {
  if (prizes.length === 0) return null;
  const named = prizes.slice(0, MOST_NAMED);
  const others = prizes.length - named.length;
  const names = named.map(({ name }) => name);
  if (others > 0)
    names.push(plural(others, { one: "# more", other: "# more" }));
  return (
    <div className={styles.prizes}>
      <div className={styles.pictures}>
        {named.map(({ name, picture }) => (
          <span key={name}>{picture}</span>
        ))}
      </div>
      <p>
        <b>{heading}</b> {listOf(names)} {link}
      </p>
    </div>
  );
}

/** The badges and things to wear that have just been earned, or nothing. */
export function NewBadges({
  since,
  before,
}: NewBadgesProps): ReactElement | null {
  const history = useHistory();
  const { creature, colour } = useLook();
  const { course, stars } = before ?? {};
  const news = useMemo(
    () =>
      history &&
      newsSince(
        history,
        since,
        course && stars ? { course, stars } : undefined,
      ),
    [history, since, course, stars],
  );
  if (!news?.badges.length && !news?.wearables.length) return null;
  const [{ badges, wearables }, names] = [news, wearableNames()];
  return (
    <div className={styles.news} role="status">
      <Prizes
        heading={plural(
          { count: badges.length },
          {
            one: "New badge!",
            other: "New badges!",
          },
        )}
        prizes={badges.map((badge) => ({
          name: badgeName(badge),
          picture: <Medal badge={badge} isEarned />,
        }))}
        link={<a href="#/badges">{t`See your badges`}</a>}
      />
      <Prizes
        heading={t`New to wear!`}
        prizes={wearables.map(({ id, slot }) => ({
          name: names[id],
          picture: <Figure look={{ creature, colour, [slot]: id }} />,
        }))}
        link={<a href="#/character">{t`Dress up`}</a>}
      />
    </div>
  );
}
