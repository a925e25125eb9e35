import type { ReactElement } from "react";
import logo from "./logo.svg?raw";

/** Written into the page: as an image it would need a request and a document of its own. */
export function Logo({ size }: { readonly size: number }): ReactElement {
  return (
    <svg
      width={size}
      height={size}
      aria-hidden
      dangerouslySetInnerHTML={{ __html: logo }}
    />
  );
}
