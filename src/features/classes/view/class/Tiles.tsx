import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { CircleOff, Keyboard, Lock, Pause } from "lucide-react";
import type { ReactElement } from "react";
import { formatCount, formatPercent } from "../../../../i18n/format";
import { quotedKey } from "../../../../play/keyboard/names";
import { Action } from "../../../../ui/Action";
import { Aside } from "../../../../ui/Page";
import { classHref } from "../../address";
import type { ClassPupil } from "../../model/answers";
import type { Doing, Presence } from "../../model/live";
import { shortNames } from "../../model/people";
import { ask } from "../../network/ask";
import { currentPupils, type ClassProps } from "./props";
import styles from "./Tiles.module.css";

/** The key that someone is stuck on needs the room. */
const ICONS = {
  typing: Keyboard,
  stuck: undefined,
  away: Pause,
  off: CircleOff,
} as const;

function presenceInWords(presence: Presence, key?: string): string {
  if (presence === "stuck")
    return key ? t`Stuck on ${{ key: quotedKey(key) }}` : t`Stuck`;
  return {
    typing: t({ message: "Typing", context: "a pupil is typing" }),
    away: t`Away`,
    off: t({ message: "Off", context: "a pupil is offline" }),
  }[presence];
}

function Details({ doing }: { readonly doing: Doing }): ReactElement {
  const { title, wpm, accuracy } = doing;
  return (
    <>
      <small dir="auto">
        {title === undefined
          ? t`Not in a round`
          : title || t`Their own text or song`}
      </small>
      {wpm !== undefined && (
        <small>{t`${{ speed: formatCount(wpm) }} WPM · ${{ accuracy: formatPercent(accuracy ?? null, 0) }}`}</small>
      )}
    </>
  );
}

/** The others keep their places, so that a teacher's eye can find a name. */
export function Tiles({
  page,
  clerk,
  watch,
  isProjected,
}: ClassProps & { readonly isProjected: boolean }): ReactElement {
  const { doings, rounds } = useSelector(watch, ({ context }) => context);
  const pupils = currentPupils(page);
  if (pupils.length === 0)
    return <Aside>{t`No pupils yet. Add them under “Name and roster”.`}</Aside>;
  const needsHelp = ({ id, isLocked }: ClassPupil): number =>
    Number(isLocked || doings[id]?.presence === "stuck");
  const short = isProjected ? shortNames(pupils.map(({ name }) => name)) : [];
  if (!isProjected) pupils.sort((a, b) => needsHelp(b) - needsHelp(a));
  return (
    <ul className={styles.tiles} aria-label={t`Pupils`}>
      {pupils.map(({ id, name, isLocked, ...pupil }, at) => {
        const doing = doings[id];
        const told = doing?.presence ?? "off";
        // The class is not shown who is struggling.
        const presence = isProjected && told === "stuck" ? "typing" : told;
        const Icon = ICONS[presence];
        return (
          <li
            key={id}
            data-testid="pupil"
            data-name={name}
            data-rounds={rounds[id] ?? pupil.rounds}
            data-presence={presence}
          >
            {isProjected ? (
              <b dir="auto">{short[at]}</b>
            ) : (
              <a
                dir="auto"
                href={classHref(page.id, { pupil: id })}
                title={name}
              >
                {name}
              </a>
            )}
            <span>
              {Icon && <Icon size={16} />}
              {presenceInWords(presence, doing?.key)}
            </span>
            {!isProjected && doing && <Details doing={doing} />}
            {!isProjected && isLocked && (
              <Action
                label={t`Free the name of ${name}`}
                onClick={() => clerk.run(() => ask("freeName", { pupil: id }))}
              >
                <Lock size={16} />
                {t({ message: "Free", context: "verb: release a name" })}
              </Action>
            )}
          </li>
        );
      })}
    </ul>
  );
}
