import { assertEvent, assign, setup } from "xstate";
import { pick } from "../../../core/random";
import { Refusal } from "../../../core/refusal";
import { freshRandom } from "../../../platform/chance";
import { CHARACTERS } from "../../grammar/content/characters/all";
import { gameOf, withFreshText, type GameChoice } from "../model/gameChoice";
import type { Command, RoomView } from "../model/messages";
import { readRaceText } from "../model/raceText";
import type { RoomReason } from "../model/reasons";
import { addRoundToGradebook } from "../storage/results";
import type { RoomActor } from "./room";
import { roomNews, tellServer } from "./roomPort";
import type { RoomNews } from "./roomSetup";
import { fromWriting } from "../../../platform/actors/fromWriting";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";

interface HostInput {
  readonly room: RoomActor;
  readonly view: RoomView;
}

export interface NamedPlayer {
  readonly id: number;
  readonly name: string;
}

interface HostContext extends HostInput {
  /** It outlasts the lobby, so that the next round is like the last. */
  readonly choice: GameChoice;
  /** Why the race's text cannot be used. */
  readonly reason?: RoomReason;
  /** Whom the host has asked to remove. */
  readonly unwanted?: NamedPlayer;
}

type HostEvent =
  | RoomNews
  | { type: "choose"; part: Partial<GameChoice> }
  | { type: "chooseSource"; source: string }
  /** With no name, the host only watches. */
  | { type: "playAs"; name: string | undefined }
  | { type: "start"; title: string }
  | { type: "advance" | "toLobby" | "addToGradebook" }
  | {
      type: "adjust";
      command: Extract<Command, { kind: "lock" | "rank" | "showName" }>;
    }
  | { type: "remove"; player: NamedPlayer }
  | { type: "close" | "confirm" | "cancel" };

function faultIn({ kind, text }: GameChoice): RoomReason | undefined {
  const passage = kind === "race" ? readRaceText(text) : undefined;
  return passage instanceof Refusal ? passage.reason : undefined;
}

/** The vocabulary of the chart in `host.ts`. */
export const hostSetup = setup({
  types: {
    input: {} as HostInput,
    context: {} as HostContext,
    events: {} as HostEvent,
  },
  actors: {
    roomNews,
    addToGradebook: fromWriting(({ input }: { input: string }) =>
      addRoundToGradebook(input),
    ),
  },
  guards: {
    hasRound: ({ context }) => context.view.round !== undefined,
    isBetweenRounds: ({ context }) => context.view.round === undefined,
    isRoundOver: ({ context }) => context.view.round?.placings !== undefined,
    isPlayable: ({ context }) => faultIn(context.choice) === undefined,
    // Between rounds they lose nothing, and can join again.
    wouldLoseResult: ({ context: { view }, event }) =>
      event.type === "remove" &&
      view.round?.players.includes(event.player.id) === true,
  },
  actions: {
    noteView: assign(({ event }) => {
      assertEvent(event, "seen");
      return { view: event.view };
    }),
    noteChoice: assign(({ context, event }) => {
      assertEvent(event, "choose");
      return { choice: { ...context.choice, ...event.part } };
    }),
    noteSource: assign(({ context, event }) => {
      assertEvent(event, "chooseSource");
      return { choice: { ...context.choice, source: event.source, text: "" } };
    }),
    dealText: assign({
      choice: ({ context }) =>
        withFreshText(
          context.choice,
          freshRandom(),
          ownKeyboard.get()?.common?.words,
        ),
    }),
    checkText: assign({ reason: ({ context }) => faultIn(context.choice) }),
    noteUnwanted: assign(({ event }) => {
      assertEvent(event, "remove");
      return { unwanted: event.player };
    }),
    command: ({ context }, command: Command) =>
      tellServer(context.room, command),
    startGame: ({ context: { room, choice }, event }) => {
      assertEvent(event, "start");
      tellServer(room, { kind: "start", game: gameOf(choice, event.title) });
    },
    seatHost: ({ context, event }) => {
      assertEvent(event, "playAs");
      const { name } = event;
      const character = pick(freshRandom(), CHARACTERS).id;
      tellServer(context.room, {
        kind: "play",
        person: name === undefined ? undefined : { name, character },
      });
    },
    advanceRound: ({ context: { room, view } }) =>
      tellServer(room, { kind: "advance", from: view.round?.step ?? "" }),
    removeUnwanted: ({ context: { room, unwanted } }) => {
      if (unwanted) tellServer(room, { kind: "remove", player: unwanted.id });
    },
  },
});
