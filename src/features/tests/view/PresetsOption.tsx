import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { goTo } from "../../../platform/address";
import { presetsHref } from "../../../play/tags/presetsHref";

/** For a bar of a test's options. Like the others there, it does not take the focus. */
export function PresetsOption(): ReactElement {
  return (
    <button
      type="button"
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => goTo(presetsHref())}
    >
      {t`Presets and tags`}
    </button>
  );
}
