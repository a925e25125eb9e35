import { lazy, useMemo, type ReactElement } from "react";
import { readTypeLink } from "../../../core/links/typeLink";
import { Refusal } from "../../../core/refusal";
import { isLong } from "../../../core/typing/passage";
import { queryOf, useHash } from "../../../platform/address";
import { WhenReady } from "../../../ui/WhenReady";
import { ShortLink } from "./ShortLink";

const OtherLink = lazy(async () => ({
  default: (await import("./OtherLink")).OtherLink,
}));
const LinkRefused = lazy(async () => ({
  default: (await import("./LinkRefused")).LinkRefused,
}));

/** It is in the first script, so it holds only what a short text needs. */
export function LinkScreen(): ReactElement {
  const hash = useHash();
  const link = useMemo(() => readTypeLink([...queryOf(hash)]), [hash]);
  if (link instanceof Refusal)
    return (
      <WhenReady key={hash}>
        <LinkRefused refusal={link} />
      </WhenReady>
    );
  return (link.layout ?? link.scheme) || isLong(link.passage.text.length) ? (
    <WhenReady key={hash}>
      <OtherLink link={link} hash={hash} />
    </WhenReady>
  ) : (
    <ShortLink key={hash} link={link} hash={hash} />
  );
}
