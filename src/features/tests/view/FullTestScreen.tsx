import type { ReactElement } from "react";
import { assign, fromPromise } from "xstate";
import type { Material } from "../../../core/content/tests/material";
import { useSelector } from "@xstate/react";
import { withSoundConditions } from "../../../core/links/conditionsLink";
import { readPassageLink } from "../../../core/links/passageLink";
import type { Query } from "../../../core/links/values";
import type { Test } from "../../../core/tests/test";
import { Refusal } from "../../../core/refusal";
import { queryOf, useHash } from "../../../platform/address";
import { testPlan } from "../../../play/typing/plans/testPlan";
import { underConditions } from "../../../play/typing/plans/underConditions";
import { testMachine, type TestActor } from "../machine";
import { ChosenConditions } from "./ChosenConditions";
import { Lengths } from "./Lengths";
import { TestScreen } from "./TestScreen";
import { loadFullMaterial } from "../../../play/typing/plans/fullMaterial";
import { LinkRefused } from "./Refused";
import { TestAdvice, TestLanguage } from "./TestLanguage";
import { TestRound } from "./TestRound";

const fullTest = testMachine.provide({
  actors: {
    fetchMaterial: fromPromise<Material, Test>(({ input }) =>
      loadFullMaterial(input),
    ),
  },
  actions: {
    planAfresh: assign({
      plan: ({ context: { test, material } }) =>
        material && !material.refusal
          ? underConditions(testPlan(test, material), test)
          : undefined,
    }),
  },
});

function read(query: Query): Test | Refusal {
  return withSoundConditions(readPassageLink(query));
}

function AdvisedRound({ actor }: { readonly actor: TestActor }): ReactElement {
  const { test, material } = useSelector(actor, ({ context }) => context);
  if (material?.refusal) return <LinkRefused refusal={material.refusal} />;
  return (
    <>
      {material && <TestAdvice {...{ test, material }} />}
      <TestRound actor={actor} />
    </>
  );
}

/** A test with conditions, a language or a layout, or on a passage. It is apart from the plain ones, which are in the first script. */
export function FullTestScreen(): ReactElement {
  const test = read([...queryOf(useHash())]);
  return (
    <TestScreen read={read} logic={fullTest} Round={AdvisedRound}>
      {!(test instanceof Refusal) && (
        <>
          {test.mode === "passage" && <Lengths test={test} />}
          {test.typedIn && <TestLanguage language={test.typedIn} />}
          <ChosenConditions test={test} />
        </>
      )}
    </TestScreen>
  );
}
