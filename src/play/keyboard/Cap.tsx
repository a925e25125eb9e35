import { t } from "@lingui/core/macro";
import {
  memo,
  type CSSProperties,
  type NamedExoticComponent,
  type ReactElement,
} from "react";
import type { Layout } from "../../core/layouts/layout";
import type { Position } from "../../core/layouts/positions";
import { ROW_HEIGHT } from "./handPose";

const NAMED_KEYS: Readonly<Record<string, () => string>> = {
  Backspace: () => t`Backspace`,
  Tab: () => t`Tab`,
  CapsLock: () => t`Caps`,
  Enter: () => t`Enter`,
  ShiftLeft: () => t`Shift`,
  ShiftRight: () => t`Shift`,
  AltRight: () => t`AltGr`,
};

interface CapProps {
  readonly layout: Layout;
  readonly position: Position;
  readonly className: string | undefined;
  /** Written on it in place of its usual label. */
  readonly label?: string;
  /** Its turns, where an input takes several presses. */
  readonly turns?: string;
}

export function labelOf(
  layout: Layout,
  { code, legend }: Position,
): readonly [label: string, above?: string] {
  if (legend) return legend;
  const [plain, shifted] = layout.keys[code] ?? [NAMED_KEYS[code]?.() ?? ""];
  const isLetter = shifted === plain.toUpperCase();
  return isLetter ? [plain] : [plain, shifted];
}

export const Cap: NamedExoticComponent<CapProps> = memo(function Cap({
  layout,
  position,
  className,
  label,
  turns,
}: CapProps): ReactElement {
  const { code, left, row, width, height = 1, finger } = position;
  const [usual, above] = labelOf(layout, position);
  const box: CSSProperties = {
    // eslint-disable-next-line lingui/no-unlocalized-strings -- a style
    margin: `${row * ROW_HEIGHT}em 0 0 ${left}em`,
    width: `${width}em`,
    height: `${height * ROW_HEIGHT}em`,
  };
  return (
    <div
      className={className}
      style={box}
      data-code={code}
      data-turn={turns}
      data-finger={finger.name}
      data-named={(code in NAMED_KEYS && !position.legend) || undefined}
    >
      <span data-above={label === undefined ? above : undefined}>
        {label ?? usual}
      </span>
    </div>
  );
});
