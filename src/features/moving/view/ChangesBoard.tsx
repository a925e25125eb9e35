import { t } from "@lingui/core/macro";
import {
  ArrowLeftRight,
  ArrowUpDown,
  Hand,
  Plus,
  type LucideIcon,
} from "lucide-react";
import type { CSSProperties, ReactElement } from "react";
import { strokeFor } from "../../../core/layouts/layout";
import { changeOf, CHANGES, type Change } from "../model/changes";
import { lostSigns, type Move } from "../model/move";
import styles from "./ChangesBoard.module.css";

const LOOKS: Readonly<
  Record<Change, { readonly Icon?: LucideIcon; readonly name: () => string }>
> = {
  stays: { name: () => t`Stays` },
  place: { Icon: ArrowUpDown, name: () => t`Same finger` },
  finger: { Icon: ArrowLeftRight, name: () => t`Another finger` },
  hand: { Icon: Hand, name: () => t`Other hand` },
  added: { Icon: Plus, name: () => t`Not on the old layout` },
};

function mark(change: Change | undefined): ReactElement | undefined {
  const Icon = change && LOOKS[change].Icon;
  return Icon && <Icon aria-hidden />;
}

function signs(label: string, listed: string): ReactElement | undefined {
  return listed ? (
    <div>
      <dt>{label}</dt>
      <dd translate="no">{listed}</dd>
    </div>
  ) : undefined;
}

/** A dead key's cap is no character of either layout, so it is known only by its place. */
function capChange(move: Move, key: string, old: string | undefined): Change {
  const change = changeOf(move, key);
  return change === "added" && key === old ? "stays" : change;
}

/** The new layout, with each key's old meaning in its corner. The list under it says the same in words. */
export function ChangesBoard({ move }: { readonly move: Move }): ReactElement {
  const { from, to, letters, stages } = move;
  const { positions } = to;
  const edge = Math.min(...positions.map(({ left }) => left));
  const top = Math.min(...positions.map(({ row }) => row));
  const across =
    Math.max(...positions.map(({ left, width }) => left + width)) - edge;
  const down =
    Math.max(...positions.map((key) => key.row + (key.height ?? 1))) - top;
  const keys = new Set([
    ...letters.map(({ key }) => key),
    ...stages.flatMap((stage) => stage.keys),
  ]);
  const groups = CHANGES.map((change) => ({
    change,
    keys: [...keys].filter((key) => changeOf(move, key) === change),
  })).filter((group) => group.keys.length > 0);
  const layered = stages
    .flatMap((stage) => stage.keys)
    .filter((key) => strokeFor(to, key)?.layer)
    .join(" ");
  const lost = lostSigns(move).join(" ");

  return (
    <>
      <div className={styles.frame} aria-hidden>
        <div
          className={styles.board}
          translate="no"
          dir="ltr"
          style={{ "--across": across, height: `${down}em` } as CSSProperties}
        >
          {positions.map(({ code, left, row, width, height = 1, legend }) => {
            const [key, old] = [to.keys[code]?.[0], from.keys[code]?.[0]];
            const change = key ? capChange(move, key, old) : undefined;
            return (
              <div
                key={`${code} ${left}`}
                style={{
                  left: `${left - edge}em`,
                  top: `${row - top}em`,
                  width: `${width}em`,
                  height: `${height}em`,
                }}
              >
                <span data-code={code} data-change={change}>
                  {old !== key && <small>{old}</small>}
                  {key ?? legend?.[0]}
                  {mark(change)}
                </span>
              </div>
            );
          })}
        </div>
        <p
          className={styles.corner}
        >{t`In each key’s corner is what it typed before.`}</p>
      </div>
      <dl className={styles.legend}>
        {groups.map(({ change, keys: listed }) => (
          <div key={change}>
            <dt>
              <span data-change={change}>{mark(change)}</span>
              {LOOKS[change].name()}
            </dt>
            <dd translate="no">{listed.join(" ")}</dd>
          </div>
        ))}
        {signs(t`Now on a layer of your board`, layered)}
        {signs(
          t`Left out: Keystride knows no key for these on the new layout`,
          lost,
        )}
      </dl>
    </>
  );
}
