import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import type { ActorRefFrom } from "xstate";
import { textHref } from "../../../core/links/routes";
import { readLinkOptions } from "../../../core/links/typeLink";
import { Refusal } from "../../../core/refusal";
import { Flow } from "../../../platform/actors/Flow";
import { queryOf, useHash } from "../../../platform/address";
import { settings } from "../../../platform/storage/settings";
import { Action } from "../../../ui/Action";
import { DeadEnd } from "../../../ui/DeadEnd";
import { KeptTextRound } from "../../texts/view/KeptTextRound";
import { LinkRefused } from "../../texts/view/LinkRefused";
import { sourceMachine } from "../machines/source";
import { readIndents } from "../model/indents";
import { CodeFrame } from "./CodeFrame";

interface SourceViewProps {
  readonly actor: ActorRefFrom<typeof sourceMachine>;
  readonly query: string;
}

export function SourceView({
  actor,
  query,
}: SourceViewProps): ReactElement | undefined {
  const now = useSelector(actor, (snapshot) => snapshot);
  const { text, link, layout, refusal, indents, isColoured } = now.context;
  if (!now.matches("open")) return refusal && <LinkRefused refusal={refusal} />;
  if (text === undefined)
    return (
      <DeadEnd
        title={t`This file is not here`}
        cause={t`A source file is kept only in the browser that opened it. Open it again.`}
      >
        <Action kind="primary" href="#/code">{t`Open a source file`}</Action>
      </DeadEnd>
    );
  const others = new URLSearchParams(
    [...new URLSearchParams(query)].filter(
      ([name]) => name.toLowerCase() !== "indents",
    ),
  ).toString();
  const freeHref = textHref(text.id) + (others && `?${others}`);
  return (
    <CodeFrame
      columns={80}
      {...{ indents, isColoured }}
      freeHref={others === query ? undefined : freeHref}
    >
      <KeptTextRound {...{ text, link, layout, query }} />
    </CodeFrame>
  );
}

export function SourceScreen({ id }: { readonly id: string }): ReactElement {
  const options = queryOf(useHash());
  const chosen = useAtom(settings);
  const link = readLinkOptions([...options]);
  if (link instanceof Refusal) return <LinkRefused refusal={link} />;
  const indents = readIndents([...options]) ?? chosen.indents;
  if (indents instanceof Refusal) return <LinkRefused refusal={indents} />;
  const [query, isColoured] = [
    options.toString(),
    chosen.syntax === "coloured",
  ];
  return (
    <Flow
      key={[id, query, indents, isColoured].join()}
      logic={sourceMachine}
      input={{ id, link, indents, isColoured }}
    >
      {(actor) => <SourceView actor={actor} query={query} />}
    </Flow>
  );
}
