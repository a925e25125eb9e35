import { fromPromise } from "xstate";
import type { Layout } from "../../../core/layouts/layout";
import { unlessRefused } from "../../../platform/actors/refused";

/** Only a link that names a layout has to wait for one. */
export const fetchLayout = fromPromise<Layout | undefined, string | undefined>(
  async ({ input: name }) => {
    if (name === undefined) return undefined;
    const { loadDrawable } = await import("../../../play/typing/loadDrawable");
    return unlessRefused(await loadDrawable(name));
  },
);
