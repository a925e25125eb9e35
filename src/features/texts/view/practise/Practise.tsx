import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import type { ActorRefFrom } from "xstate";
import { BookOpen, Check, FileUp } from "lucide-react";
import { useRef, type ReactElement } from "react";
import { lastPlace } from "../../../../platform/storage/lastPlace";
import { LEVELS, nextLevel } from "../../../../core/courses/levels";
import { Action } from "../../../../ui/Action";
import { Aside, Card, Page } from "../../../../ui/Page";
import { Exercises } from "./Exercises";
import { KeptTexts } from "./KeptTexts";
import { OwnTextForm } from "./OwnTextForm";
import styles from "./Practise.module.css";
import { Flow } from "../../../../platform/actors/Flow";
import { ownTextMachine } from "../../machines/ownText";
import { practiseMachine, type Practised } from "../../machines/practise";
import { teaching } from "../../../../i18n/teaching";

function Levels({ passed }: Pick<Practised, "passed">): ReactElement {
  const next = nextLevel(passed, lastPlace());
  const offered = next?.number ?? LEVELS.length;
  return (
    <Card>
      <h2>
        <Trans>Levels</Trans>
      </h2>
      <Aside>
        {next
          ? t`Random words, from tiny ones up to the whole keyboard.`
          : passed.size < LEVELS.length
            ? t`You have won the last level. The words are new each time.`
            : t`You have won every level. The words are new each time.`}
      </Aside>
      <div className={styles.ladder}>
        <Action href={`#/levels/${offered}`}>
          <Trans>Play level {offered}</Trans>
        </Action>
        <ol>
          {LEVELS.map(({ number, name: english }) => {
            const name = teaching(english);
            const isPassed = passed.has(String(number));
            return (
              <li key={number}>
                <a
                  href={`#/levels/${number}`}
                  title={name}
                  aria-label={
                    isPassed
                      ? t`Level ${number}: ${name}, passed`
                      : t`Level ${number}: ${name}`
                  }
                  data-passed={isPassed || undefined}
                >
                  {number}
                  {isPassed && <Check size={14} />}
                </a>
              </li>
            );
          })}
        </ol>
      </div>
    </Card>
  );
}

export function PractiseView({
  actor,
}: {
  readonly actor: ActorRefFrom<typeof practiseMachine>;
}): ReactElement | null {
  const loaded = useSelector(actor, ({ context }) => context.loaded);
  const shelf = useRef<HTMLDivElement>(null);
  if (loaded === undefined) return null;
  const { passed, texts, speed } = loaded;
  return (
    <Page
      title={t`Practise`}
      tools={
        <>
          <Action kind="quiet" onClick={() => shelf.current?.focus()}>
            <BookOpen size={16} />
            {t`Books`}
          </Action>
          <Action kind="quiet" href="#/assignment">
            <FileUp size={16} />
            <Trans>Open a file from your teacher</Trans>
          </Action>
        </>
      }
    >
      <Exercises />
      <Levels passed={passed} />
      <div ref={shelf} tabIndex={-1} className={styles.shelf}>
        <Flow logic={ownTextMachine}>
          {(form) => <OwnTextForm actor={form} />}
        </Flow>
        <KeptTexts
          texts={texts}
          speed={speed}
          onRemove={(text) => actor.send({ type: "remove", text })}
        />
      </div>
    </Page>
  );
}

export function Practise(): ReactElement {
  return (
    <Flow logic={practiseMachine}>
      {(actor) => <PractiseView actor={actor} />}
    </Flow>
  );
}
