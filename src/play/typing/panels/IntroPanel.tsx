import { Trans } from "@lingui/react/macro";
import { t } from "@lingui/core/macro";
import clsx from "clsx";
import { Check } from "lucide-react";
import { useEffect, useRef, type ReactElement } from "react";
import { wantFontFor } from "../../../platform/fonts";
import { SCHEME_TAGS } from "../../../core/schemes/tags";
import { now } from "../../../platform/clock";
import { isMoved } from "../../../core/boards/isMoved";
import { capFor, strokeFor, type Layout } from "../../../core/layouts/layout";
import { Action } from "../../../ui/Action";
import { useCaption } from "../../../ui/captions";
import { Keyboard } from "../../keyboard/Keyboard";
import { keyName, quotedKey } from "../../keyboard/names";
import { strokeInWords } from "../../keyboard/strokeInWords";
import { Aside, Card } from "../../../ui/Page";
import { capsLockNotice, HintLine, Notice } from "../Hint";
import type { KeyNews } from "../useKeys";
import { useRoundReading } from "../../round/useRoundReading";
import styles from "./IntroPanel.module.css";
import { Posture } from "./Posture";
import type { TypingActor } from "../plan";

interface IntroPanelProps extends KeyNews {
  readonly actor: TypingActor;
  readonly tip: string;
  readonly showsPosture?: boolean;
}

function correction(layout: Layout, typed: string, sought: string): string {
  const [made, wanted] = [strokeFor(layout, typed), strokeFor(layout, sought)];
  const lacksShift =
    wanted?.shift && !made?.shift && made?.key.code === wanted.key.code;
  if (!lacksShift)
    return t`That was ${{ key: quotedKey(typed) }}. Look for the lit key.`;
  return layout.oneHand
    ? t`Right key! Turn on Sticky Keys, or keep Shift held down.`
    : t`Right key! Now keep Shift held down as you press it.`;
}

interface PromptProps {
  readonly name: string;
  /** What the key writes, in a scheme. */
  readonly sign: string | undefined;
  readonly fingering: string | undefined;
}

function Prompt({ name, sign, fingering }: PromptProps): ReactElement {
  if (sign === undefined)
    return fingering ? (
      <Trans>
        Press <b>{name}</b> with {fingering}
      </Trans>
    ) : (
      <Trans>
        Press <b>{name}</b>
      </Trans>
    );
  return fingering ? (
    <Trans>
      For {sign}, press <b>{name}</b> with {fingering}
    </Trans>
  ) : (
    <Trans>
      For {sign}, press <b>{name}</b>
    </Trans>
  );
}

/** Has the learner find each new key, off the clock. */
export function IntroPanel(props: IntroPanelProps): ReactElement {
  const { actor, showsPosture, capsLock, objection, strayKey } = props;
  const { plan, found } = useRoundReading(actor, (round) => round);
  const keys = plan.intro ?? [];
  const tip = keys.some((key) => isMoved(plan.layout, key))
    ? t`Your board or fingering changes how these keys are pressed. Follow the hands in the picture.`
    : props.tip;
  const sought = keys[found] ?? "";
  const stroke = strokeFor(plan.layout, sought);
  const { script } = plan.setup.passage;
  // A scheme's keys have Latin names, and may have caps in its own script.
  const capOf = (key: string): string =>
    (script && capFor(plan.layout, key)) ?? keyName(key);
  const tag = script && SCHEME_TAGS[script.scheme];
  useEffect(() => wantFontFor(tag ?? ""), [tag]);
  useCaption("notice", tip);
  const prompt = useRef<HTMLParagraphElement>(null);
  // In a zoomed window it is below the fold.
  useEffect(() => {
    prompt.current?.scrollIntoView({ block: "nearest" });
  }, [found, strayKey]);

  return (
    <>
      <Card className={clsx(styles.intro, showsPosture && styles.illustrated)}>
        {showsPosture && <Posture hand={plan.layout.oneHand?.side} />}
        <div className={styles.finding}>
          <Aside>{tip}</Aside>
          <ol className={styles.keys} aria-label={t`Keys to find`}>
            {keys.map((key, index) => (
              <li key={key} aria-current={index === found ? "step" : undefined}>
                {capOf(key)}
                {index < found && <Check size={18} aria-label={t`found`} />}
              </li>
            ))}
          </ol>
          <p ref={prompt} className={styles.prompt}>
            <Prompt
              name={keyName(sought)}
              sign={script && capOf(sought)}
              fingering={stroke && strokeInWords(stroke, plan.layout)}
            />
          </p>
        </div>
      </Card>
      <HintLine
        action={
          <Action
            kind="quiet"
            onEnter
            onClick={() => actor.send({ type: "skip", at: now() })}
          >
            {t`Skip to the lesson`}{" "}
            {sought !== "\n" && <kbd aria-hidden>{t`Enter`}</kbd>}
          </Action>
        }
      >
        {objection ? (
          <Notice>{objection}</Notice>
        ) : (
          strayKey &&
          (capsLock ? (
            capsLockNotice()
          ) : (
            <Notice>{correction(plan.layout, strayKey.input, sought)}</Notice>
          ))
        )}
      </HintLine>
      <Keyboard layout={plan.layout} next={sought} wrong={strayKey} />
    </>
  );
}
