import { setTimeout as sleep } from "node:timers/promises";
import { packEntry } from "../../src/core/round/log";
import { ms } from "../../src/core/time";
import { usageOf } from "../bench/usage";
import { launchServer } from "../launchServer";
import { RoomClient } from "../roomClient";

const [PLAYERS, ROOMS] = [1000, 30];
/** 60 words a minute, for 25 seconds. Each key is 8 thousandths of the text, so a lane says which key it shows. */
const [KEY_EVERY, KEYS] = [200, 125];
const TEXT = "type ".repeat(KEYS / 5).replace(/ $/, "d");

const server = await launchServer();
const { megabytes, cpuSeconds } = usageOf(server.pid);
setTimeout(
  () => void server.stop().then(() => process.exit(1)),
  120_000,
).unref();

/** By the millisecond, how many keys took that long to be seen by another player. */
const delays = new Uint32Array(10_000);
let lost = 0;

async function fill(size: number): Promise<() => Promise<void>> {
  const host = await RoomClient.host(server.address);
  const players: RoomClient[] = [];
  for (let seat = 0; seat < size; seat++)
    players.push(
      await RoomClient.join(server.address, host.room.roomId, `Player ${seat}`),
    );
  const sentAt = new Map<number | undefined, number[]>();

  async function race(player: RoomClient): Promise<void> {
    while (player.view?.round === undefined) await sleep(20);
    const {
      self,
      round: { id, elapsed },
    } = player.view;
    const [zero, times, seen] = [
      performance.now() - elapsed,
      [] as number[],
      new Map<number, number>(),
    ];
    sentAt.set(self, times);
    player.onNews = (news): void => {
      const at = performance.now();
      for (const [other, progress] of "lanes" in news ? news.lanes : []) {
        const keys = Math.round((progress * KEYS) / 1000);
        for (const time of other === self
          ? []
          : (sentAt.get(other)?.slice(seen.get(other) ?? 0, keys) ?? [])) {
          const delay = Math.min(Math.ceil(at - time), delays.length - 1);
          delays[delay] = (delays[delay] ?? 0) + 1;
        }
        seen.set(other, keys);
      }
    };
    let [log, last] = ["", 0];
    const offset = Math.random() * KEY_EVERY;
    for (let key = 1; key <= KEYS; key++) {
      await sleep(zero + offset + key * KEY_EVERY - performance.now());
      const active = Math.floor(performance.now() - zero);
      const entry = packEntry({ gap: ms(active - last) });
      times.push(performance.now());
      player.send({ kind: "keys", round: id, from: log.length, log: entry });
      [log, last] = [log + entry, active];
    }
    await sleep(1500);
    const judged = player.view.round;
    if (judged.kind !== "race" || judged.log !== log) lost++;
  }

  return async (): Promise<void> => {
    host.send({ kind: "start", game: { kind: "race", title: "", text: TEXT } });
    await Promise.all(players.map(race));
  };
}

const idle = megabytes("VmRSS");
const races = await Promise.all(
  Array.from({ length: ROOMS }, (_, room) =>
    fill(Math.floor((PLAYERS + room) / ROOMS)),
  ),
);
const before = cpuSeconds();
await Promise.all(races.map((race) => race()));
const [cores, peak] = [
  (cpuSeconds() - before) / ((KEYS * KEY_EVERY) / 1000),
  megabytes("VmHWM"),
];
await server.stop();

const updates = delays.reduce((sum, count) => sum + count, 0);
let passed = 0;
const slow = delays.findIndex((count) => (passed += count) >= 0.95 * updates);
console.log(
  `${PLAYERS} players in ${ROOMS} rooms; ${updates} keys seen by others`,
);
console.log(
  `Players whose journal the server did not have whole: ${lost} (at most 0)`,
);
console.log(`95% of keys seen within: ${slow} ms (at most 150)`);
console.log(
  `Peak memory: ${peak.toFixed(0)} MB (under 400), from ${idle.toFixed(0)} MB idle`,
);
console.log(
  `A player costs ${((1000 * cores) / PLAYERS).toFixed(2)} ms of CPU a second and ${((1024 * (peak - idle)) / PLAYERS).toFixed(0)} KB`,
);
process.exit(Number(lost > 0 || updates === 0 || slow > 150 || peak >= 400));
