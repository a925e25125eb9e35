import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { appAddress } from "../../../../platform/address";
import { readLocal, writeLocal } from "../../../../platform/storage/local";
import { TextField } from "../../../../ui/Form";
import { Notice } from "../../../../ui/Notice";
import { isOnlyHere } from "../../../../core/links/reach";

const STORED = "pupils-address";

/** A school's own network may have no https, and nobody types the scheme. */
function addressIn(typed: string): string | undefined {
  const bare = typed.trim().replace(/[?#].*/s, "");
  const scheme = /^https?:\/\//i.test(bare)
    ? ""
    : /^[\d.]+(:|\/|$)|^[\w-]+(:|$)/.test(bare)
      ? "http://"
      : "https://";
  try {
    return new URL(scheme + bare).href.replace(/(\/[^/.]+)$/, "$1/");
  } catch {
    return undefined;
  }
}

/** Where pupils open Keystride, and the field that asks for it when that cannot be here. */
export function usePupilsAddress(): [
  address: string,
  field: ReactElement | undefined,
] {
  const [typed, setTyped] = useState(() => readLocal(STORED, v.string()) ?? "");
  if (!isOnlyHere(appAddress())) return [appAddress(), undefined];
  const address = addressIn(typed) ?? appAddress();
  const field = (
    <>
      {isOnlyHere(address) && (
        <Notice kind="news">
          <Trans>
            This link points at localhost, so it works for nobody else. Give the
            address where pupils open Keystride, or share the file, which opens
            in any copy.
          </Trans>
        </Notice>
      )}
      <TextField
        label={t`Where pupils open Keystride`}
        dir="ltr"
        placeholder="https://typing.example.org/"
        value={typed}
        onChange={(given) => {
          setTyped(given);
          writeLocal(STORED, given);
        }}
      />
    </>
  );
  return [address, field];
}
