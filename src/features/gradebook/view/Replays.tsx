import { t } from "@lingui/core/macro";
import { useMemo, useState, type ReactElement } from "react";
import { GameJournal } from "../../../play/game/GameJournal";
import { JournalReview } from "../../../play/typing/review/JournalReview";
import {
  journalOf,
  type GamePart,
  type Part,
} from "../../assignments/model/result";
import { titleFrom } from "../../../core/typing/title";
import { Fields, Select } from "../../../ui/Field";
import shared from "../../builder/view/Teach.module.css";
import { gameNamed } from "../../../core/catalog";
import { gameTitle } from "../../../i18n/games";

interface ReplaysProps {
  readonly parts: readonly Part[];
  readonly games: readonly GamePart[] | undefined;
}

function nameOf(round: Part | GamePart): string {
  const step = round.task + 1;
  if ("content" in round)
    return t`Step ${step}: ${{ title: gameTitle(gameNamed(round.content.game)) }}`;
  const { text, script, from } = round;
  const title = titleFrom({ text, script, asides: [] });
  return from === undefined
    ? t`Step ${step}: ${title}`
    : t`Step ${step}, in part: ${title}`;
}

function TypedRound({ part }: { readonly part: Part }): ReactElement {
  const journal = useMemo(() => journalOf(part), [part]);
  return <JournalReview {...journal} />;
}

export function Replays({ parts, games = [] }: ReplaysProps): ReactElement {
  const [chosen, setChosen] = useState(0);
  const rounds = [...parts, ...games].sort((a, b) => a.task - b.task);
  const round = rounds[chosen];
  return (
    <div className={shared.stack}>
      {rounds.length > 1 && (
        <Fields>
          <Select
            label={t`Round to look at`}
            value={String(chosen)}
            options={rounds.map((one, index) => [String(index), nameOf(one)])}
            onChange={(index) => setChosen(Number(index))}
          />
        </Fields>
      )}
      {round &&
        ("content" in round ? (
          <GameJournal key={chosen} {...round} />
        ) : (
          <TypedRound key={chosen} part={round} />
        ))}
    </div>
  );
}
