import { t } from "@lingui/core/macro";
import { optionsOf, readChoice } from "../../../core/links/values";
import { Refusal, type CommonReason } from "../../../core/refusal";
import { shortened } from "../../../core/typing/title";
import { queryOf } from "../../../platform/address";
import { CLUSTERS } from "../content/clusters";
import type { GrammarLink } from "../machines/plan";
import { clustersOf } from "../model/deal";
import { MODES } from "../model/formats";
import { readOwnQuestions, type QuestionsReason } from "../model/ownQuestions";
import { nameOfMode } from "./names";
import { teaching } from "../../../i18n/teaching";

/** Undefined where it asks for the modes. */
export function readGrammarLink(
  href: string,
): GrammarLink | Refusal<QuestionsReason | CommonReason> | undefined {
  const query = [...queryOf(href)];
  const option = optionsOf(query);
  const sentences = query
    .filter(([name]) => name.toLowerCase() === "ask")
    .map(([, sentence]) => sentence);
  if (sentences.length > 0) {
    const ask = readOwnQuestions(sentences);
    return ask instanceof Refusal
      ? ask
      : { href, title: shortened(option("title") ?? t`Fill the gaps`), ask };
  }
  const drill = readChoice(
    "drill",
    option("drill"),
    CLUSTERS.map(({ id }) => id),
  );
  if (drill instanceof Refusal) return drill;
  const cluster = CLUSTERS.find(({ id }) => id === drill);
  if (cluster)
    return {
      href,
      title: teaching(cluster.title),
      ask: { mode: cluster.area, clusters: [cluster] },
    };
  const mode = readChoice("mode", option("mode"), MODES);
  if (mode === undefined || mode instanceof Refusal) return mode;
  return {
    href,
    title: nameOfMode(mode),
    ask: { mode, clusters: clustersOf(mode, CLUSTERS) },
  };
}
