import { t } from "@lingui/core/macro";
import { useEffect, useMemo, type ReactElement } from "react";
import { hashOf } from "../../../core/hash";
import { optionsOf } from "../../../core/links/values";
import { Refusal } from "../../../core/refusal";
import { imeLanguageOf, usualImeHref } from "../../../core/tests/inputMethods";
import { explain } from "../../../i18n/refusals";
import { Flow } from "../../../platform/actors/Flow";
import { queryOf, useHash } from "../../../platform/address";
import { freshNumber } from "../../../platform/chance";
import { wantFontFor } from "../../../platform/fonts";
import { filedAt } from "../../../play/game/plan";
import { Action } from "../../../ui/Action";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Await } from "../../../ui/WhenReady";
import { imeMachine } from "../machine";
import { contentFor } from "../model/content";
import type { ImeContent, Order } from "../model/formats";
import { hrefOf, readImeLink } from "../model/link";
import { loadWords } from "../words";
import { ImeRound } from "./ImeRound";
import { Options } from "./Options";
import { Result } from "./Result";
import { titleOf } from "./words";

interface TestProps {
  readonly order: Order;
  /** Left out, each go has a fresh text. */
  readonly seed: number | undefined;
}

function Test({ order, seed }: TestProps): ReactElement {
  const { language } = order;
  const promise = useMemo(() => loadWords(language), [language]);
  useEffect(() => wantFontFor(language), [language]);
  const filing = filedAt("ime", titleOf(order), hrefOf(order));
  return (
    <Await promise={promise}>
      {(words) => (
        <>
          <Options order={order} />
          <Flow
            logic={imeMachine}
            input={{
              filing,
              deal: (): ImeContent =>
                contentFor(order, words, seed ?? freshNumber()),
            }}
          >
            {(flow) => {
              const again = (): void => flow.send({ type: "again" });
              return (
                <ImeRound
                  flow={flow}
                  caption={t`Input method`}
                  onRestart={again}
                  result={(round) => <Result round={round} onAgain={again} />}
                />
              );
            }}
          </Flow>
        </>
      )}
    </Await>
  );
}

export function ImeScreen(): ReactElement {
  const hash = useHash();
  const query = [...queryOf(hash)];
  const [order, option] = [readImeLink(query), optionsOf(query)];
  if (order instanceof Refusal)
    return (
      <DeadEnd cause={explain(order)}>
        <Action
          kind="primary"
          href={usualImeHref(imeLanguageOf(option("language")) ?? "zh")}
        >{t`Take a test`}</Action>
      </DeadEnd>
    );
  const seed = option("seed");
  return (
    <Test
      key={hash}
      order={order}
      seed={seed === undefined ? undefined : hashOf(seed)}
    />
  );
}
