import { useAtom } from "@xstate/store-react";
import { useMemo, type ReactElement } from "react";
import { readProseLink } from "../../../core/links/proseLink";
import { Refusal } from "../../../core/refusal";
import { Flow } from "../../../platform/actors/Flow";
import { queryOf, useHash } from "../../../platform/address";
import { LinkRefused } from "../../tests/view/Refused";
import { proseMachine } from "../machine";
import { ProseOptions } from "./ProseOptions";
import { ProseRound } from "./ProseRound";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";

export function ProseScreen(): ReactElement {
  const hash = useHash();
  const test = useMemo(() => readProseLink([...queryOf(hash)]), [hash]);
  const layout = useAtom(ownKeyboard)?.layout.id;
  if (test instanceof Refusal) return <LinkRefused refusal={test} />;
  return (
    <>
      <ProseOptions test={test} />
      <Flow
        key={`${hash} ${test.language && layout}`}
        logic={proseMachine}
        input={test}
      >
        {(actor) => <ProseRound actor={actor} />}
      </Flow>
    </>
  );
}
