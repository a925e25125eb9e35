import { lazy, type ReactElement } from "react";
import { misread, optionsOf } from "../core/links/values";
import { MATERIALS } from "../core/tests/materials";
import { LinkRefused } from "../features/tests/view/Refused";
import { queryOf, useHash } from "../platform/address";
import { features } from "../play/catalog";
import { WhenReady } from "../ui/WhenReady";

const FullTestScreen = lazy(async () => ({
  default: (await import("../features/tests/view/FullTestScreen"))
    .FullTestScreen,
}));

/** A `#/test` link that the first script cannot play, for the feature that can. */
export function LaterTest(): ReactElement {
  const option = optionsOf([...queryOf(useHash())]);
  const at = features.get().findIndex(({ test }) => test?.takes(option));
  const { Screen } = features.get()[at]?.test ?? {};
  if (Screen)
    return (
      <WhenReady key={at}>
        <Screen />
      </WhenReady>
    );
  const material = option("material");
  return material === undefined ? (
    <WhenReady>
      <FullTestScreen />
    </WhenReady>
  ) : (
    <LinkRefused
      refusal={misread("material", material, {
        kind: "choices",
        choices: [...MATERIALS, "none"],
      })}
    />
  );
}
