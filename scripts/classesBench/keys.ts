import { keystrokeCost } from "../bench/keystroke";
import { report } from "../bench/report";
import { median, type Stage } from "../bench/stage";
import type { Campus } from "./server";

const RUNS = 7;

export async function benchKeys(
  stage: Stage,
  { teacher }: Campus,
): Promise<void> {
  const { id, cards } = await teacher.makeClass(
    "Watched",
    Array.from({ length: RUNS }, (_, at) => `Pupil ${at}`),
  );
  const { send, heard, socket } = await teacher.connect();
  send({ kind: "watch", class: id });
  const [signedOut, signedIn]: [number[], number[]] = [[], []];
  for (const { id: pupil, secret } of cards) {
    signedOut.push(await keystrokeCost(stage, { length: 300 }));
    signedIn.push(await keystrokeCost(stage, { length: 300, card: secret }));
    if (
      !heard.some(
        (news) =>
          news.kind === "doings" && news.doings[pupil]?.presence === "typing",
      )
    )
      throw new Error("The teacher did not see the pupil type");
  }
  socket.close();
  report(
    `A key when signed in and watched, against signed out (${median(signedOut).toFixed(2)} ms)`,
    median(signedIn) / median(signedOut),
    1.1,
  );
}
