import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { useMemo, type ReactElement } from "react";
import { withSoundConditions } from "../../../core/links/conditionsLink";
import { Refusal } from "../../../core/refusal";
import {
  CODE_LANGUAGES,
  LANGUAGE_IDS,
} from "../../../core/tests/codeLanguages";
import { goTo, queryOf, useHash } from "../../../platform/address";
import { settings } from "../../../platform/storage/settings";
import { Exercise } from "../../../play/typing/Exercise";
import { Await } from "../../../ui/WhenReady";
import { ChosenConditions } from "../../tests/view/ChosenConditions";
import { LinkRefused, NoSuchPiece } from "../../tests/view/Refused";
import { moreHref, Option } from "../../tests/view/TestOptions";
import { loadPainter } from "../content/colour";
import { loadSnippets } from "../content/snippets";
import { codeHref, readCodeLink, type CodeTest } from "../model/codeLink";
import type { Indents } from "../model/indents";
import { codePlan, type CodeOrder } from "../plan";
import { Choice, CodeFrame } from "./CodeFrame";
import { CodeResult } from "./CodeResult";
import { chooseTest } from "../../../platform/storage/chosenTest";

async function orderFor(
  test: CodeTest,
  indents: Indents,
  isColoured: boolean,
): Promise<CodeOrder> {
  const [snippets, paint] = await Promise.all([
    loadSnippets(test.language),
    loadPainter(isColoured ? test.language : undefined),
  ]);
  return { test, indents, snippets, paint };
}

function CodeRound({ order }: { readonly order: CodeOrder }): ReactElement {
  const { test, indents, snippets } = order;
  if (test.amount > snippets.length)
    return <NoSuchPiece test={test} pieces={snippets.length} />;
  return (
    <Exercise
      plan={() => codePlan(order)}
      caption={t`Code test`}
      tip={
        indents === "typed"
          ? t`Enter ends a line. Type an indent with Space, once for each dot: Tab leaves the text.`
          : t`Enter ends a line, and the next indent is skipped for you.`
      }
      result={(round, again) => <CodeResult {...{ test, round, again }} />}
    />
  );
}

function CodeTestRound({ test }: { readonly test: CodeTest }): ReactElement {
  const chosen = useAtom(settings);
  const indents = test.indents ?? chosen.indents;
  const isColoured = chosen.syntax === "coloured";
  const promise = useMemo(
    () => orderFor(test, indents, isColoured),
    [test, indents, isColoured],
  );
  return (
    <CodeFrame
      columns={60}
      {...{ indents, isColoured }}
      freeHref={test.indents && codeHref({ ...test, indents: undefined })}
      choices={LANGUAGE_IDS.map((language) => (
        <Choice
          key={language}
          isOn={language === test.language}
          onPress={() =>
            chooseTest(
              codeHref({ ...test, language, amount: 0, seed: undefined }),
            )
          }
        >
          {CODE_LANGUAGES[language]}
        </Choice>
      ))}
      more={
        <>
          <div>
            <Option
              onPress={() => goTo(moreHref(codeHref(test)))}
            >{t`More`}</Option>
          </div>
          <ChosenConditions test={test} />
        </>
      }
    >
      <Await
        key={[codeHref(test), indents, isColoured].join()}
        promise={promise}
      >
        {(order) => <CodeRound order={order} />}
      </Await>
    </CodeFrame>
  );
}

export function CodeTestScreen(): ReactElement {
  const hash = useHash();
  const test = useMemo(
    () => withSoundConditions(readCodeLink([...queryOf(hash)])),
    [hash],
  );
  return test instanceof Refusal ? (
    <LinkRefused refusal={test} />
  ) : (
    <CodeTestRound test={test} />
  );
}
