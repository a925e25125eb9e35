import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { typingPlan, type TypingPlan } from "../../../play/typing/plan";
import { Exercise } from "../../../play/typing/Exercise";
import { levelKind } from "../../../core/history/recordKinds";
import { teaching } from "../../../i18n/teaching";
import { freshRandom } from "../../../platform/chance";
import { vocabulary } from "../../../core/content/english/vocabulary";
import {
  LEVELS,
  LEVELS_ID,
  levelText,
  levelTextFrom,
  passesLevel,
  type Level,
} from "../../../core/courses/levels";
import { FORMAT_VERSION } from "../../../core/history/version";
import { toPassage, type Passage } from "../../../core/typing/passage";
import { DeadEnd } from "../../../ui/DeadEnd";
import styles from "./Levels.module.css";
import { Signposts } from "./Signposts";
import { LevelResult } from "./LevelResult";
import { idInLanguage, type Layout } from "../../../core/layouts/layout";
import { withBareLetters } from "../../../core/layouts/inLanguage";
import { languageOn } from "../../../core/layouts/language";
import { withOwnSigns } from "../../../core/tests/ownSigns";
import {
  layoutForEnglish,
  ownKeyboard,
} from "../../../play/typing/ownKeyboard";

/** In the language that they type. */
function orderOf(level: Level): {
  passage: Passage;
  layout: Layout;
  language?: string;
} {
  const { layout, common } = ownKeyboard.get() ?? {};
  const language = common && layout && languageOn(layout);
  if (!language) {
    const text = levelText(level, vocabulary, freshRandom());
    return { passage: toPassage(text), layout: layoutForEnglish() };
  }
  const text = levelTextFrom(level, common.words, freshRandom());
  return {
    passage: toPassage(withOwnSigns(text, language, common.words)),
    layout: withBareLetters(layout),
    language,
  };
}

function levelPlan(level: Level): TypingPlan {
  const { language, ...order } = orderOf(level);
  const completion = {
    course: LEVELS_ID,
    lesson: String(level.number),
    stars: 1,
  };
  return typingPlan({
    ...order,
    kind: idInLanguage(levelKind(level.number), language),
    source: { kind: "level", level: level.number, language },
    title: teaching(level.name),
    ignoresFirstSpace: level.number === 1,
    completes: (tally) => (passesLevel(tally) ? completion : undefined),
    wayBack: { version: FORMAT_VERSION, kind: "levels", level: level.number },
  });
}

function LevelRound({ level }: { readonly level: Level }): ReactElement {
  return (
    <div className={styles.signposted}>
      <Exercise
        key={level.number}
        plan={() => levelPlan(level)}
        caption={t`Level ${{ number: level.number }} of ${{ count: LEVELS.length }}`}
        result={(round, again) => (
          <LevelResult level={level} round={round} onAgain={again} />
        )}
      />
      <Signposts />
    </div>
  );
}

export function LevelScreen({ id }: { readonly id: string }): ReactElement {
  const level = LEVELS.find(({ number }) => String(number) === id);
  if (level !== undefined) return <LevelRound level={level} />;
  return (
    <DeadEnd
      title={t`No such level`}
      cause={t`The levels run from 1 to ${{ count: LEVELS.length }}.`}
    />
  );
}
