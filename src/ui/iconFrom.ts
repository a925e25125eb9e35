import { createElement, type ComponentType, type SVGProps } from "react";

interface Drawing {
  readonly name: string;
  readonly node: readonly (readonly [tag: string, attributes: object])[];
}

type IconProps = SVGProps<SVGSVGElement> & { readonly size?: number };

/** The build gives Lucide's icons this in place of their own maker, whose options would take 1 KB of the first script. */
export default function iconFrom({
  name,
  node,
}: Drawing): ComponentType<IconProps> {
  return function Icon({ size = 24, className = "", ...others }) {
    return createElement(
      "svg",
      {
        width: size,
        height: size,
        viewBox: "0 0 24 24",
        fill: "none",
        stroke: "currentColor",
        strokeWidth: 2,
        strokeLinecap: "round",
        strokeLinejoin: "round",
        className: `lucide lucide-${name} ${className}`,
        "aria-hidden": others.role || others["aria-label"] ? undefined : true,
        ...others,
      },
      node.map(([tag, attributes]) => createElement(tag, attributes)),
    );
  };
}
