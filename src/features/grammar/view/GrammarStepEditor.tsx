import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { freshNumber } from "../../../platform/chance";
import { CLUSTERS } from "../content/clusters";
import { clustersOf, dealRound } from "../model/deal";
import { MODES, type GrammarContent, type GrammarStep } from "../model/formats";
import { readOwnQuestions, type QuestionsReason } from "../model/ownQuestions";
import { Refusal } from "../../../core/refusal";
import { Check, Field, Fields, Select } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { SmallPrint } from "../../../ui/Page";
import type { StepEditorProps } from "../../../play/feature";
import { explainQuestions } from "./explain";
import { nameOfMode, timeLimits } from "./names";
import { teaching } from "../../../i18n/teaching";

type Step = GrammarStep;

/** Enough to tell a slip from a misconception, and to ask it once more. */
const SPARES = 2;

function ownIn({ text }: Step): GrammarContent | Refusal<QuestionsReason> {
  return readOwnQuestions(text.split("\n"));
}

function contentFor(step: Step): GrammarContent | undefined {
  if (step.source === "own") {
    const own = ownIn(step);
    return own instanceof Refusal ? undefined : own;
  }
  const chosen = CLUSTERS.filter(({ id }) => step.clusters.includes(id));
  const mode = step.source === "clusters" ? chosen[0]?.area : step.source;
  if (mode === undefined || mode === "") return undefined;
  const clusters =
    step.source === "clusters" ? chosen : clustersOf(mode, CLUSTERS);
  return dealRound({
    mode,
    clusters,
    seconds: step.seconds || undefined,
    seed: freshNumber(),
    spares: SPARES,
  });
}

export function GrammarStepEditor({
  step,
  onChange,
}: StepEditorProps<Step>): ReactElement {
  const { source, clusters, text, seconds } = step;
  const own = source === "own" && text.trim() !== "" ? ownIn(step) : undefined;
  function change(part: Partial<Step>): void {
    const changed = { ...step, ...part };
    onChange({ ...changed, content: contentFor(changed) });
  }

  return (
    <>
      <Fields>
        <Select
          label={t`Questions`}
          value={source}
          onChange={(chosen) => change({ source: chosen })}
          options={[
            ["", t`Choose some`],
            ...MODES.map((mode) => [mode, nameOfMode(mode)] as const),
            ["clusters", t`Chosen topics`],
            ["own", t`Your own sentences`],
          ]}
        />
        {!["", "own", "write"].includes(source) && (
          <Select
            label={t`Timed questions`}
            value={String(seconds)}
            options={Object.entries(timeLimits())}
            onChange={(limit) => change({ seconds: Number(limit) })}
          />
        )}
      </Fields>
      {source === "clusters" && (
        <div role="group" aria-label={t`Topics`}>
          {CLUSTERS.map(({ id, title }) => (
            <Check
              key={id}
              label={teaching(title)}
              isOn={clusters.includes(id)}
              onChange={(isOn) =>
                change({
                  clusters: isOn
                    ? [...clusters, id]
                    : clusters.filter((other) => other !== id),
                })
              }
            />
          ))}
        </div>
      )}
      {source === "own" && (
        <>
          <Field label={t`Sentences, one a line`}>
            <textarea
              dir="auto"
              rows={4}
              value={text}
              placeholder={[
                t`She [wrote] it last week. (write)`,
                t`You [must|have to] stop at a red light.`,
              ].join("\n")}
              onChange={({ target }) => change({ text: target.value })}
            />
          </Field>
          <SmallPrint>
            {t`Put the answer in square brackets, with other right answers after a bar. Give a cue, such as the verb, in round ones.`}
          </SmallPrint>
          {own instanceof Refusal && (
            <Notice kind="news">{explainQuestions(own)}</Notice>
          )}
        </>
      )}
    </>
  );
}
