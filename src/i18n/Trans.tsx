import { i18n } from "@lingui/core";
import type { TransProps } from "@lingui/react";
import { TransNoContext } from "@lingui/react/server";
import type { ReactElement } from "react";

const lingui = { i18n };

/** What the `Trans` macro compiles to. Lingui's own needs a provider, which would put all of it in the first script. */
export function Trans(props: TransProps): ReactElement {
  return <TransNoContext {...props} lingui={lingui} />;
}
