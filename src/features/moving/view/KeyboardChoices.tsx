import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { useState, type ReactElement } from "react";
import type { Settings } from "../../../core/history/settings";
import { choiceOfLayout } from "../../../platform/storage/layoutChoice";
import { storedLocal } from "../../../platform/storage/local";
import { ownName } from "../../../platform/storage/profiles";
import {
  changeSettings,
  IMPOSED,
  settings,
} from "../../../platform/storage/settings";
import { Check } from "../../../ui/Field";
import { Aside } from "../../../ui/Page";
import { hrefIn } from "../address";
import type { Move } from "../model/move";
import { setInFirmware } from "../../../platform/storage/firmware";

interface KeyboardChoicesProps {
  readonly move: Move;
  readonly isFirmware: boolean;
  readonly onFirmware: (isOn: boolean) => void;
}

export function KeyboardChoices({
  move,
  isFirmware,
  onFirmware,
}: KeyboardChoicesProps): ReactElement {
  const { id, name } = move.to;
  const { layout, language, keys } = useAtom(settings);
  const [before, setBefore] = useState<Partial<Settings>>({
    layout: move.from.id,
    keys: "computer",
  });
  const isImposed = Object.hasOwn(
    storedLocal(ownName(IMPOSED)) ?? {},
    "layout",
  );
  const adopt = (isTyped: boolean): void =>
    changeSettings({
      ...choiceOfLayout(move.to),
      keys: isTyped ? "computer" : "place",
    });

  function setEverywhere(isOn: boolean): void {
    // An address that names no move guesses one from the layout in use.
    location.replace(hrefIn(move));
    if (isOn) {
      setBefore({ layout, language, keys });
      adopt(isFirmware);
    } else changeSettings(before);
  }

  return (
    <div>
      <Aside>
        {t`These rounds go by where the keys are, so your computer can stay on either layout.`}
      </Aside>
      <Check
        label={t`My keyboard’s firmware, or a remapping program, already types ${name}`}
        isOn={isFirmware}
        onChange={(isOn) => {
          setInFirmware(id, isOn);
          onFirmware(isOn);
          if (layout === id && !isImposed) adopt(isOn);
        }}
      />
      {!isImposed && (
        <Check
          label={t`Use ${name} in tests, the coach and everywhere else in Keystride`}
          isOn={layout === id}
          onChange={setEverywhere}
        />
      )}
    </div>
  );
}
