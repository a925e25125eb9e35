import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useMemo, type ReactElement, type ReactNode } from "react";
import { BarGraph } from "../../../play/typing/review/graphs";
import { gamesAlone } from "../../assignments/model/effort";
import { MOST_TROUBLES } from "../../assignments/model/result";
import { overviewOf } from "../model/overview";
import type { Pupil } from "../model/sheet";
import { grouped } from "../../../core/grouped";
import { Chips } from "../../../ui/Chips";
import { effortInBrief } from "../../assignments/view/brief";
import { formatCount } from "../../../i18n/format";
import { listOf } from "../../../i18n/phrases";
import { Aside } from "../../../ui/Page";
import shared from "../../builder/view/Teach.module.css";
import styles from "./Gradebook.module.css";
import { byName } from "./order";
import { troubleInWords, pageOfGame } from "../../../play/game/pages";

interface ClassOverviewProps {
  readonly pupils: readonly Pupil[];
  /** Its id. Left out, it is all of them. */
  readonly assignment: string | undefined;
  /** Stands under the hard keys. */
  readonly followUp?: (keys: readonly string[]) => ReactNode;
}

const MOST_NAMED = 60;

const pupilsInWords = (count: number): string =>
  plural(count, { one: "# pupil", other: "# pupils" });

export function ClassOverview({
  pupils,
  assignment,
  followUp,
}: ClassOverviewProps): ReactElement {
  const { entries, missing, total, games, spread, hardKeys, troubles } =
    useMemo(() => overviewOf(pupils, assignment), [pupils, assignment]);
  const effort = { tally: total, games };
  const judged = entries.filter(
    ({ status }) => status === "met" || status === "not-met",
  );
  const met = formatCount(
    judged.filter(({ status }) => status === "met").length,
  );
  const [size, results] = [pupils.length, entries.length];
  const handedIn = formatCount(size - missing.length);
  const figures = effortInBrief(effort);
  const unnamed = missing.length - MOST_NAMED;
  const names = byName(missing)
    .slice(0, MOST_NAMED)
    .map(({ name }) => `\u2068${name}\u2069`);
  const absent = listOf(
    unnamed > 0
      ? [...names, t`${{ count: formatCount(unnamed) }} more`]
      : names,
  );
  const bars = spread.map(({ from, to, pupils: value }) => ({
    name: to === Infinity ? `${from}+` : `${from}–${to}`,
    value,
  }));
  return (
    <>
      <p>
        <Trans>
          <b>
            {handedIn} of <Plural value={size} one="# pupil" other="# pupils" />{" "}
            handed in
          </b>
          , at {figures} together.
        </Trans>{" "}
        {judged.length > 0 && (
          <Trans>
            {met} of <Plural value={results} one="# result" other="# results" />{" "}
            met the targets.
          </Trans>
        )}
      </p>
      {missing.length > 0 && (
        <p>
          <Trans>
            <b>Not handed in:</b> {absent}.
          </Trans>
        </p>
      )}
      {!gamesAlone(effort) && (
        <div className={styles.pair}>
          <div className={styles.graph}>
            <h3>
              <Trans>Pupils at each speed, in words a minute</Trans>
            </h3>
            <BarGraph
              label={t`The class’s spread of speeds`}
              columns={[t`Words a minute`, t`Pupils`]}
              bars={bars}
            />
          </div>
          <div className={shared.stack}>
            <h3>
              <Trans>Keys the class finds hard</Trans>
            </h3>
            {hardKeys.length === 0 && (
              <Aside>
                <Trans>None stands out.</Trans>
              </Aside>
            )}
            <div className={styles.keys}>
              <Chips
                label={t`Hard keys`}
                chips={hardKeys.map(({ key, pupils: count }) => [
                  key,
                  pupilsInWords(count),
                ])}
              />
            </div>
            {hardKeys.length > 0 && followUp?.(hardKeys.map(({ key }) => key))}
          </div>
        </div>
      )}
      {[...grouped(troubles, ({ game }) => game)].map(([game, own]) => (
        <div key={game} className={shared.stack}>
          <h3>{pageOfGame(game).troubles.ofClass()}</h3>
          <Chips
            label={pageOfGame(game).troubles.own()}
            chips={own
              .slice(0, MOST_TROUBLES)
              .map(({ name, pupils: count }) => [
                troubleInWords(game, name),
                pupilsInWords(count),
              ])}
          />
        </div>
      ))}
    </>
  );
}
