import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Day } from "../core/days";
import type { GameContent, GameName, GameStep } from "../core/games/game";
import type { RoundActor } from "../core/round/machine";
import type { Command } from "./commands";
import type { SetGame } from "./game/setGame";

/** An entry of the main menu. */
export type Door =
  "learn" | "practise" | "games" | "progress" | "teach" | "settings";

export interface Route {
  /** A wouter pattern. Its `:id` is handed to the screen. */
  readonly path: string;
  /** Stands in for `path`, to take some of the addresses of a feature that is listed later. */
  readonly pattern?: RegExp;
  readonly Screen: ComponentType<{ readonly id: string }>;
}

export interface StepEditorProps<Step> {
  readonly step: Step;
  readonly onChange: (step: Step) => void;
}

/** How a teacher sets a game, and how a pupil plays what was set. */
export interface GameStepPage<Step = GameStep> {
  readonly name: () => string;
  readonly Icon: LucideIcon;
  /** Tells its steps apart. Left out, its rules give the title. */
  readonly titleOf?: (step: Step) => string;
  readonly start: () => Step;
  readonly Editor: ComponentType<StepEditorProps<Step>>;
  readonly Preview: ComponentType<{ readonly step: Step }>;
  readonly Task: ComponentType<SetGame<Step>>;
  /** Fetches all that playing it will need, since the network may be gone by then. */
  readonly fetchNeeds: (step: Step) => Promise<unknown>;
}

export interface JournalProps<Content> {
  readonly content: Content;
  readonly log: string;
  /** When it was played. Given only for the learner's own round. */
  readonly day?: Day;
}

/** What other screens show of a game. Its own screen is at `#/<name>`. */
export interface GamePage<Content = GameContent, Step = GameStep> {
  readonly name: GameName;
  /** A game of the arcade is at `#/arcade/<name>` instead. */
  readonly isInArcade?: boolean;
  /** It is practice that has a door of its own, and is not offered under Games. */
  readonly isUnlisted?: boolean;
  readonly about: () => string;
  readonly scoring: () => string;
  /** The heading over what went wrong, for one player and for a class. */
  readonly troubles: {
    readonly own: () => string;
    readonly ofClass: () => string;
    /** Where a trouble is stored under an English name, and is not just a key or a word. */
    readonly inWords?: (name: string) => string;
  };
  readonly Poster: ComponentType;
  /** These stand above and below a stored round's troubles. */
  readonly Replay?: ComponentType<JournalProps<Content>>;
  readonly Details?: ComponentType<JournalProps<Content>>;
  /** Its own list of past rounds, which links to them with `from=<name>`. */
  readonly log?: { readonly href: string; readonly wayBack: () => string };
  readonly step?: GameStepPage<Step>;
}

/** What a feature gives the page, from its `feature.ts`. Its components are `lazy`, and its words are functions. */
export interface Feature {
  readonly routes: readonly Route[];
  /** The one that is marked while any of its screens is open. */
  readonly door?: Door;
  readonly game?: GamePage;
  /** Its lines in the palette, asked for each time that opens, with the round beneath it. A game's own screen is listed already. */
  readonly commands?: (
    round?: RoundActor,
  ) => readonly Command[] | Promise<readonly Command[]>;
  /** Its own kind of `#/test` link: one with a `material` or a `language`. */
  readonly test?: {
    readonly takes: (option: (name: string) => string | undefined) => boolean;
    readonly Screen: ComponentType;
  };
  /** Called as the result of a typing round is shown. */
  readonly afterRound?: (layout: string) => void;
  /** Shown in the inspector beside its screens, in development. */
  readonly DevTools?: ComponentType;
}

/** Checks a game's parts against its own types. The catalog hands each only what is its own. */
export function gamePage<
  Content extends GameContent,
  Step extends GameStep = never,
>(page: GamePage<Content, Step>): GamePage {
  return page as unknown as GamePage;
}
