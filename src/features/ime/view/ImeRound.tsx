import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { useRef, type ReactElement, type ReactNode } from "react";
import { GameFrame, type Framing } from "../../../play/game/GameFrame";
import { playIfWanted } from "../../../play/game/sound";
import { useGame, useMoves } from "../../../play/game/useGame";
import { RoundHost } from "../../../play/round/RoundHost";
import { Notice } from "../../../ui/Notice";
import type { ImeActor, ImeRound as Round } from "../machine";
import { Dials } from "./Dials";
import { Stage } from "./Stage";
import styles from "./Stage.module.css";
import { useCommits } from "./useCommits";
import { instructionFor } from "./words";

interface ImeRoundProps extends Framing {
  readonly flow: ImeActor;
  readonly result: (round: Round) => ReactNode;
}

function Hosted({ flow, result, ...framing }: ImeRoundProps): ReactElement {
  const game = useGame(useSelector(flow, ({ context }) => context.plan));
  const { round, phase } = game;
  const { state } = round;
  const typedIn = useRef<HTMLTextAreaElement>(null);
  const isInPlay = phase === "playing" || phase === "idle";
  const { draft, isOff } = useCommits(game, typedIn, isInPlay);
  const instruction = instructionFor(state.order);
  useMoves(game, ({ state: after, outcome }, before) => {
    if (outcome) playIfWanted("finished");
    else if (after.missed.length > before.missed.length) playIfWanted("wrong");
  });
  const isComplete = phase === "level-complete";
  return (
    <GameFrame
      {...framing}
      game={game}
      keepsStage
      typedIn={typedIn}
      howToPlay={instruction}
      dials={!isComplete && <Dials game={game} />}
      result={isComplete && result(round)}
    >
      <Stage state={state} draft={draft} isShown={isInPlay}>
        <textarea
          ref={typedIn}
          className={styles.field}
          lang={state.order.language}
          // Otherwise the input method would go on composing over the result.
          readOnly={!isInPlay}
          wrap="off"
          aria-label={t`Type here`}
          aria-description={instruction}
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
        />
      </Stage>
      {isInPlay && <p className={styles.instruction}>{instruction}</p>}
      {isOff && (
        <Notice>{t`Your input method seems to be off. Turn it on: plain letters are not scored here.`}</Notice>
      )}
    </GameFrame>
  );
}

export function ImeRound(props: ImeRoundProps): ReactElement {
  return (
    <RoundHost plan={props.flow.getSnapshot().context.plan}>
      <Hosted {...props} />
    </RoundHost>
  );
}
