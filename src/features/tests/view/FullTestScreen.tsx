import type { ReactElement } from "react";
import { assign, fromPromise } from "xstate";
import type { Material } from "../../../core/content/tests/material";
import { loadMaterialOfLength } from "../../../core/content/tests/passages";
import { withSoundConditions } from "../../../core/links/conditionsLink";
import { readPassageLink } from "../../../core/links/passageLink";
import type { Query } from "../../../core/links/values";
import type { Test } from "../../../core/tests/test";
import { Refusal } from "../../../core/refusal";
import { queryOf, useHash } from "../../../platform/address";
import { testPlan } from "../../../play/typing/plans/testPlan";
import { underConditions } from "../../../play/typing/plans/underConditions";
import { testMachine } from "../machine";
import { ChosenConditions } from "./ChosenConditions";
import { Lengths } from "./Lengths";
import { TestScreen } from "./TestScreen";

const fullTest = testMachine.provide({
  actors: {
    fetchMaterial: fromPromise<Material, Test>(({ input }) =>
      loadMaterialOfLength(input),
    ),
  },
  actions: {
    planAfresh: assign({
      plan: ({ context: { test, material } }) =>
        material && underConditions(testPlan(test, material), test),
    }),
  },
});

function read(query: Query): Test | Refusal {
  return withSoundConditions(readPassageLink(query));
}

/** A test with conditions, or on a passage. It is apart from the plain ones, which are in the first script. */
export function FullTestScreen(): ReactElement {
  const test = read([...queryOf(useHash())]);
  return (
    <TestScreen read={read} logic={fullTest}>
      {!(test instanceof Refusal) && (
        <>
          {test.mode === "passage" && <Lengths test={test} />}
          <ChosenConditions test={test} />
        </>
      )}
    </TestScreen>
  );
}
