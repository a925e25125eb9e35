import { CLUSTERS } from "../src/content/grammar/clusters";
import { questionFrom, sentenceOf } from "../src/engine/grammar/pattern";
import { seededRandom } from "../src/engine/random";

/* Prints sentences to read through: `npm run samples -- [area, cluster or pattern] [how many] [seed]`. */

const [wanted = "all", many = "30", seed = "1"] = process.argv.slice(2);
const random = seededRandom(Number(seed));

for (const cluster of CLUSTERS)
  for (const pattern of cluster.patterns) {
    if (!["all", cluster.area, cluster.id, pattern.id].includes(wanted))
      continue;
    console.log(`\n## ${pattern.id}: ${pattern.rule}`);
    for (let sample = 0; sample < Number(many); sample++) {
      const question = questionFrom(cluster, pattern, random);
      const { answers, wrong, cue, signal, context } = question;
      const sentence = sentenceOf(question, `[${answers.join("|")} ✗${wrong}]`);
      console.log(
        `${context ? `<${context}> ` : ""}${sentence} (${cue}) signal: ${signal}`,
      );
    }
  }
