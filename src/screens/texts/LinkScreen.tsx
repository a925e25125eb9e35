import { useMemo, type ReactElement } from "react";
import {
  typingPlan,
  usePlan,
  type TypingPlan,
} from "../../activities/typing/plan";
import { TypingRound } from "../../activities/typing/TypingRound";
import { queryOf, useHash } from "../../browser/address";
import { onDemand } from "../../browser/onDemand";
import { FORMAT_VERSION } from "../../engine/history/version";
import { assignmentOf, readTypeLink } from "../../engine/links/typeLink";
import { Refusal } from "../../engine/refusal";
import { isLong } from "../../engine/typing/bookmark";
import { LinkRefused } from "./LinkRefused";
import type { LinkProps } from "./LongLink";
import { OnLayout } from "./OnLayout";
import { TextResult } from "./TextResult";

const LongLink = onDemand(async () => (await import("./LongLink")).LongLink);

function linkPlan({ link, hash, layout }: LinkProps): TypingPlan {
  const { passage, rule, blur, title = "Typing practice" } = link;
  return typingPlan({
    passage,
    layout,
    rule,
    blur,
    source: { kind: "link" },
    assignment: assignmentOf(link.title, passage),
    kind: title,
    title,
    wayBack: { version: FORMAT_VERSION, kind: "text", title, href: hash },
  });
}

function ShortLink(props: LinkProps): ReactElement {
  const [plan, setPlan] = usePlan(props.link, () => linkPlan(props));
  const again = (): void => setPlan(linkPlan(props));
  return (
    <TypingRound
      plan={plan}
      caption="From a link"
      onRestart={again}
      result={(round) => (
        <TextResult
          round={round}
          link={props.link}
          whole={props.link.passage}
          onAgain={again}
        />
      )}
    />
  );
}

export function LinkScreen(): ReactElement {
  const hash = useHash();
  const link = useMemo(() => readTypeLink([...queryOf(hash)]), [hash]);
  if (link instanceof Refusal) return <LinkRefused refusal={link} />;
  const Link = isLong(link.passage.text.length) ? LongLink : ShortLink;
  return (
    <OnLayout name={link.layout}>
      {(layout) => <Link link={link} hash={hash} layout={layout} />}
    </OnLayout>
  );
}
