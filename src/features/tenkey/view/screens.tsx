import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { hashOf } from "../../../core/hash";
import { misread, optionsOf } from "../../../core/links/values";
import { Refusal } from "../../../core/refusal";
import { CONDITIONS, SECONDS } from "../../../core/tests/test";
import { explain } from "../../../i18n/refusals";
import { queryOf, useHash } from "../../../platform/address";
import { Action } from "../../../ui/Action";
import { DeadEnd } from "../../../ui/DeadEnd";
import { HOME } from "../address";
import { CARDS } from "../model/formats";
import { LESSON_IDS } from "../model/lessons";
import { Solo } from "./Solo";
import { TestLengths } from "./TestLengths";

interface Range {
  readonly least: number;
  readonly most: number;
  readonly usual: number;
}

interface Link {
  readonly option: (name: string) => string | undefined;
  readonly seed: number | undefined;
  readonly whole: (name: string, range: Range) => number | Refusal;
}

function useLink(): Link {
  const option = optionsOf([...queryOf(useHash())]);
  const seed = option("seed");
  return {
    option,
    seed: seed === undefined ? undefined : hashOf(seed),
    whole(name, { least, most, usual }) {
      const value = option(name) ?? String(usual);
      const number = /^\d+$/.test(value) ? Number(value) : NaN;
      return number >= least && number <= most
        ? number
        : misread(name, value, { kind: "whole", least, most });
    },
  };
}

function Refused({ cause }: { readonly cause: string }): ReactElement {
  return (
    <DeadEnd cause={cause}>
      <Action kind="primary" href={HOME}>{t`Open ten-key`}</Action>
    </DeadEnd>
  );
}

export function TestScreen(): ReactElement {
  const { option, seed, whole } = useLink();
  const mode = CONDITIONS.find(option);
  if (mode)
    return (
      <Refused
        cause={explain(
          new Refusal({ code: "link-two-tests", mode, other: "material" }),
        )}
      />
    );
  const seconds = whole("seconds", { ...SECONDS, usual: 60 });
  if (seconds instanceof Refusal) return <Refused cause={explain(seconds)} />;
  return (
    <>
      <TestLengths chosen={seconds} />
      <Solo order={{ drill: "test", seconds }} seed={seed} />
    </>
  );
}

/** A lesson by its id, or the form drill. */
export function DrillScreen({ id }: { readonly id: string }): ReactElement {
  const { seed, whole } = useLink();
  const lesson = LESSON_IDS.find((one) => one === id);
  if (lesson) return <Solo order={{ drill: "lesson", lesson }} seed={seed} />;
  if (id !== "form")
    return <Refused cause={t`The ten-key course has no such lesson.`} />;
  const cards = whole("cards", CARDS);
  return cards instanceof Refusal ? (
    <Refused cause={explain(cards)} />
  ) : (
    <Solo order={{ drill: "form", cards }} seed={seed} />
  );
}
