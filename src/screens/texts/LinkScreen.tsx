import { useCallback, useMemo, type ReactElement } from "react";
import {
  typingPlan,
  usePlan,
  type TypingPlan,
} from "../../activities/typing/plan";
import { TypingRound } from "../../activities/typing/TypingRound";
import { queryOf } from "../../browser/address";
import { addText } from "../../browser/storage/texts";
import { useLoaded } from "../../browser/useLoaded";
import { us } from "../../content/layouts/us";
import { FORMAT_VERSION } from "../../engine/history/formats";
import {
  isText,
  readTypeLink,
  type TypeLink,
} from "../../engine/links/typeLink";
import { Refusal } from "../../engine/refusal";
import { isLong } from "../../engine/typing/bookmark";
import { titleFrom } from "../../engine/typing/title";
import { Action } from "../../ui/Action";
import { DeadEnd } from "../../ui/DeadEnd";
import { KeptTextRound } from "./KeptTextRound";
import { TextResult } from "./TextResult";

interface LinkProps {
  readonly link: TypeLink;
  readonly hash: string;
}

function linkPlan({ link, hash }: LinkProps): TypingPlan {
  const { passage, rule, blur, title = "Typing practice" } = link;
  return typingPlan({
    passage,
    layout: us,
    rule,
    blur,
    source: { kind: "link" },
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
          targets={props.link.targets}
          onAgain={again}
        />
      )}
    />
  );
}

/** A long text joins the learner's own, so that their place in it is kept. */
function LongLink({ link, hash }: LinkProps): ReactElement | undefined {
  const text = useLoaded(
    useCallback(
      () => addText(link.title ?? titleFrom(link.passage), link.passage),
      [link],
    ),
  );
  const options = new URLSearchParams(
    [...queryOf(hash)].filter((pair) => !isText(pair)),
  );
  return (
    text && <KeptTextRound text={text} link={link} query={options.toString()} />
  );
}

export function LinkScreen({ hash }: Pick<LinkProps, "hash">): ReactElement {
  const link = useMemo(() => readTypeLink([...queryOf(hash)], [us.id]), [hash]);
  if (link instanceof Refusal) {
    return (
      <DeadEnd title="This link cannot be opened" cause={link.message}>
        <Action kind="primary" href="#/practise">
          Type a text of your own
        </Action>
      </DeadEnd>
    );
  }
  return isLong(link.passage.text.length) ? (
    <LongLink link={link} hash={hash} />
  ) : (
    <ShortLink link={link} hash={hash} />
  );
}
