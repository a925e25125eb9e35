import { plural, t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { useState, type ReactElement, type ReactNode } from "react";
import { ByPlaceSwitch } from "../../../play/typing/ByPlaceSwitch";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { useAtom } from "@xstate/store-react";
import { explain } from "../../../i18n/refusals";
import { Flow } from "../../../platform/actors/Flow";
import { us } from "../../../core/content/layouts/us";
import { Action, Actions } from "../../../ui/Action";
import { Field } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { Aside, Card, Page } from "../../../ui/Page";
import { Refusal } from "../../../core/refusal";
import { useEmitted } from "../../../platform/actors/useEmitted";
import { useHash } from "../../../platform/address";
import { settings } from "../../../platform/storage/settings";
import { offerUndo } from "../../../platform/undo";
import { sharedIn } from "../address";
import { makerMachine, type MakerActor } from "../machines/maker";
import { layoutsMachine, type LayoutsActor } from "../machines/layouts";
import { BoardChooser } from "./BoardChooser";
import styles from "./Layouts.module.css";
import { Maker } from "./Maker";
import { OwnLayouts } from "./OwnLayouts";
import { layoutsLike } from "./search";
import { layoutName } from "../../../i18n/layoutName";

const MOST_LISTED = 48;

export function Layouts({
  actor,
  children,
}: {
  readonly actor: LayoutsActor;
  /** Stands between the layout in use and the built-in ones. */
  readonly children?: ReactNode;
}): ReactElement {
  const { layout = us } = useAtom(ownKeyboard) ?? {};

  const [asked, setAsked] = useState("");
  const refusal = useSelector(actor, ({ context }) => context.refusal);
  const found = layoutsLike(asked);

  const unlisted = found.length - MOST_LISTED;

  return (
    <Page
      title={t`Keyboard layout`}
      lead={t`Each layout has its own course, stars and records.`}
    >
      <Card>
        <h2 aria-live="polite">
          <bdi>{layoutName(layout.name)}</bdi>
        </h2>
        <BoardChooser
          layout={layout}
          onChooseLayout={(id) => actor.send({ type: "choose", id })}
        />
        <ByPlaceSwitch />
        <Actions>
          <Action kind="primary" href="#/courses">
            {t`Go to its course`}
          </Action>
          <Action href="#/layouts/move">{t`Moving to a new layout`}</Action>
        </Actions>
      </Card>
      {children}
      <Card>
        <Field label={t`Find a layout by language or name`}>
          <input
            type="text"
            dir="auto"
            autoComplete="off"
            maxLength={60}
            value={asked}
            onChange={({ target }) => setAsked(target.value)}
          />
        </Field>
        {refusal && <Notice>{explain(refusal)}</Notice>}
        <ul className={styles.list} translate="no">
          {found.slice(0, MOST_LISTED).map(([id, name]) => (
            <li key={id}>
              <button
                type="button"
                aria-pressed={id === layout.id}
                onClick={({ detail }) => {
                  // The second click of a pair was meant for the screen before.
                  if (detail < 2) actor.send({ type: "choose", id });
                }}
              >
                {name}
              </button>
            </li>
          ))}
        </ul>
        <div role="status">
          {found.length === 0 && (
            <Aside>{t`No layout has that name. Try its language.`}</Aside>
          )}
          {unlisted > 0 && (
            <Aside>
              {plural(unlisted, {
                one: "There is # more. Add a word to narrow it down.",
                other: "There are # more. Add a word to narrow it down.",
              })}
            </Aside>
          )}
        </div>
      </Card>
    </Page>
  );
}

interface ChoosingProps {
  readonly maker: MakerActor;
  /** Why the link that led here cannot be read. */
  readonly refusal?: Refusal;
}

export function ChoosingOrMaking({
  maker,
  refusal,
}: ChoosingProps): ReactElement {
  const isMaking = useSelector(maker, (now) => now.matches("making"));
  const { layout } = useAtom(settings);
  useEmitted<typeof makerMachine>(maker, ({ undo }) => {
    if (undo) offerUndo(t`This replaced how your keyboard was set up.`, undo);
    location.replace("#/layouts");
    scrollTo(0, 0);
  });
  if (isMaking) return <Maker maker={maker} />;
  return (
    <>
      {refusal && <Notice>{explain(refusal)}</Notice>}
      <Flow logic={layoutsMachine}>
        {(actor) => (
          <Layouts actor={actor}>
            <OwnLayouts maker={maker} inUse={layout} />
          </Layouts>
        )}
      </Flow>
    </>
  );
}

export function LayoutsScreen(): ReactElement {
  const hash = useHash();
  const linked = sharedIn(hash);
  const [shared, refusal] =
    linked instanceof Refusal ? [undefined, linked] : [linked];
  return (
    <Flow key={hash} logic={makerMachine} input={{ shared }}>
      {(maker) => <ChoosingOrMaking maker={maker} refusal={refusal} />}
    </Flow>
  );
}
