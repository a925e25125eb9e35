import { plural, t } from "@lingui/core/macro";
import type { LucideIcon } from "lucide-react";
import { createElement, lazy, type ComponentType } from "react";
import { gamePage, type Feature } from "../../play/feature";
import type { SetGame } from "../../play/game/setGame";
import type { ArcadeContent, ArcadeStep } from "./model/formats";
import type { ArcadeGame, ArcadeState } from "./model/game";
import { MOST_MULTIPLIER, POINTS, STREAK_STEP } from "./model/run";
import type { Cabinet } from "./view/cabinet";
import { gameTitle } from "../../i18n/games";

interface Listing<State extends ArcadeState> {
  readonly game: ArcadeGame<State>;
  readonly Icon: LucideIcon;
  readonly about: () => string;
  /** What it scores beyond what they all do. */
  readonly bonus?: () => string;
  readonly fetchCabinet: () => Promise<Cabinet<State>>;
}

const SET_LENGTH = 100;

function scoring(): string {
  const { clean, slipped } = POINTS;
  const [step, most] = [STREAK_STEP, MOST_MULTIPLIER];
  return t`Each key scores ${clean}, or ${slipped} if it or its word had a slip. Every ${plural(step, { one: "# right key", other: "# right keys" })} in a row raise the multiplier, up to ${most}.`;
}

/** All that one game of the arcade gives the page. */
export function arcadeFeature<State extends ArcadeState>(
  listing: Listing<State>,
): Feature {
  const { game, Icon, about, bonus } = listing;
  const { name } = game.rules;
  // A cabinet is only ever handed the states of its own game.
  const fetchCabinet =
    listing.fetchCabinet as unknown as () => Promise<Cabinet>;

  function withCabinet<Props extends object>(
    fetchView: () => Promise<ComponentType<Props & { cabinet: Cabinet }>>,
  ): ComponentType<Props> {
    return lazy<ComponentType<Props>>(async () => {
      const [View, cabinet] = await Promise.all([fetchView(), fetchCabinet()]);
      return {
        default: (props: Props) => createElement(View, { ...props, cabinet }),
      };
    });
  }

  const Screen = withCabinet<{ readonly id: string }>(
    async () => (await import("./view/GameScreen")).GameScreen,
  );
  return {
    door: "games",
    routes: [{ path: `/arcade/${name}`, Screen }],
    game: gamePage<ArcadeContent, ArcadeStep>({
      name,
      isInArcade: true,
      about,
      scoring: () => [scoring(), bonus?.()].filter(Boolean).join(" "),
      troubles: {
        own: () => t`Missed keys`,
        ofClass: () =>
          t`${{ title: gameTitle(game) }}: the class’s commonest missed keys`,
      },
      Poster: lazy(async () => ({ default: (await fetchCabinet()).Poster })),
      step: {
        name: () => gameTitle(game),
        Icon,
        start: () => ({ kind: name, keys: "", length: SET_LENGTH }),
        Editor: lazy(async () => ({
          default: (await import("./view/StepEditor")).StepEditor,
        })),
        Preview: withCabinet<{ readonly step: ArcadeStep }>(
          async () => (await import("./view/StepPreview")).StepPreview,
        ),
        Task: withCabinet<SetGame<ArcadeStep>>(
          async () => (await import("./view/ArcadeTask")).ArcadeTask,
        ),
        fetchNeeds: () =>
          Promise.all([import("./view/ArcadeTask"), fetchCabinet()]),
      },
    }),
  };
}
