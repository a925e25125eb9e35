import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { useCallback, type ReactElement } from "react";
import { explain } from "../../../i18n/refusals";
import { Flow } from "../../../platform/actors/Flow";
import { useHash } from "../../../platform/address";
import { useStored } from "../../../platform/storage/useStored";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { askedIn } from "../address";
import { practiceMachine } from "../machine";
import { OLD_SPEED } from "../model/marks";
import { canMeasure } from "../model/speeds";
import { loadChosen, type Chosen } from "../storage/chosenMove";
import { isInFirmware } from "../../../platform/storage/firmware";
import { LayoutPickers } from "./LayoutPickers";
import { Overview } from "./Overview";
import { Practice } from "./Practice";
import { Suggestions } from "./Suggestions";

const WATCHED = ["layouts"] as const;

function troubleInWords(trouble: NonNullable<Chosen["trouble"]>): string {
  if (trouble === "other-script")
    return t`These layouts write different scripts, so no key moves from one to the other. Choose two that share their letters.`;
  return trouble === "nothing-moves"
    ? t`These layouts have their letters and everyday signs in the same places. Choose two that differ.`
    : explain(trouble);
}

export function MoveScreen(): ReactElement | null {
  const { from, to, step } = askedIn(useHash());
  const refinger = useAtom(ownKeyboard)?.refinger;
  const load = useCallback(
    () => loadChosen({ from, to }, refinger),
    [from, to, refinger],
  );
  const [chosen] = useStored(load, WATCHED);
  if (chosen === undefined) return null;
  const { move, trouble } = chosen;
  if (
    move &&
    step &&
    (step !== OLD_SPEED || canMeasure(move, isInFirmware(move.to.id)))
  )
    return (
      <Flow key={move.id} logic={practiceMachine} input={{ move, step }}>
        {(actor) => <Practice actor={actor} asked={step} />}
      </Flow>
    );
  return (
    <Page
      title={t`Moving to a new layout`}
      lead={t`See which keys move, learn the most useful first, and follow your way back to your old speed.`}
    >
      <LayoutPickers from={chosen.from} to={chosen.to} />
      {trouble && <Notice>{troubleInWords(trouble)}</Notice>}
      {!chosen.to && <Suggestions from={chosen.from} />}
      {move && <Overview key={move.id} move={move} />}
    </Page>
  );
}
