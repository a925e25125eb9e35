import { t } from "@lingui/core/macro";
import { assign, setup } from "xstate";
import { FORMAT_VERSION } from "../../../core/history/version";
import type { Layout } from "../../../core/layouts/layout";
import { assignmentOf, type TypeLink } from "../../../core/links/typeLink";
import { stage } from "../../../platform/actors/stage";
import { typingPlan, type TypingPlan } from "../../../play/typing/plan";

export interface OpenLink {
  readonly link: TypeLink;
  readonly hash: string;
  readonly layout?: Layout;
}

function linkPlan({ link, hash, layout }: OpenLink): TypingPlan {
  const { passage, rule, blur, title = t`Typing practice` } = link;
  return typingPlan({
    passage,
    layout,
    rule,
    blur,
    source: { kind: "link", ...(hash.endsWith("&own") && { isOwn: true }) },
    assignment: assignmentOf(link.title, passage),
    kind: title,
    title,
    wayBack: { version: FORMAT_VERSION, kind: "text", title, href: hash },
  });
}

/** A linked text that is typed from its beginning each time. */
export const shortLinkMachine = setup({
  types: {
    input: {} as OpenLink,
    context: {} as OpenLink & { readonly plan: TypingPlan },
    events: {} as { type: "again" },
  },
  actors: { stage },
  actions: { planAfresh: assign({ plan: ({ context }) => linkPlan(context) }) },
}).createMachine({
  id: "shortLink",
  context: ({ input }) => ({ ...input, plan: linkPlan(input) }),
  invoke: { id: "stage", src: "stage" },
  on: { again: { actions: "planAfresh" } },
});
