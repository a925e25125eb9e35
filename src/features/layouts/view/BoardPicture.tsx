import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState, type ReactElement } from "react";
import { lackingOn } from "../../../core/boards/onBoard";
import type { Layer, Layout } from "../../../core/layouts/layout";
import { Keyboard } from "../../../play/keyboard/Keyboard";
import { keyName } from "../../../play/keyboard/names";
import { layerInWords } from "../../../play/keyboard/strokeInWords";
import { Aside } from "../../../ui/Page";
import { Segments } from "../../../ui/Segments";

function signsOn({ positions }: Layer): string {
  return positions
    .map(({ legend }) => legend?.[0] ?? "")
    .filter((label) => !/^(L\d+|⇧|)$/.test(label))
    .join(" ");
}

/** A layout on its board, one layer at a time. */
export function BoardPicture({
  drawn,
}: {
  readonly drawn: Layout;
}): ReactElement {
  const [asked, setAsked] = useState("0");
  const { layers = [] } = drawn;
  const layer = layers.find(({ number }) => String(number) === asked);
  const lacking = lackingOn(drawn).map(keyName).join(" ");
  const [keys, signs] = layer ? [layerInWords(layer), signsOn(layer)] : [];
  const names = layers.map(
    ({ number }) => [String(number), t`Layer ${number}`] as const,
  );
  return (
    <>
      <Keyboard
        layout={layer ? { ...drawn, positions: layer.positions } : drawn}
        next={undefined}
        hasHands={false}
      />
      {layers.length > 0 && (
        <Segments
          label={t`Layer shown`}
          value={layer ? asked : "0"}
          options={Object.fromEntries([["0", t`Letters`], ...names])}
          onChange={setAsked}
        />
      )}
      {layer && (
        <Aside>
          <Trans>
            Hold {keys} for <code>{signs}</code>
          </Trans>
        </Aside>
      )}
      {lacking && (
        <Aside>
          <Trans>
            This board shows no key for <code>{lacking}</code>
          </Trans>
        </Aside>
      )}
    </>
  );
}
