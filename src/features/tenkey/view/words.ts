import { plural, t } from "@lingui/core/macro";
import type { FieldName } from "../model/cards";
import type { Order } from "../model/formats";
import { lessonWords } from "./lessonWords";
import { fullTitleOf } from "./titles";

export function titleOf(order: Order): string {
  return order.drill === "lesson"
    ? lessonWords(order.lesson).title
    : fullTitleOf(order);
}

export function minutesInWords(minutes: number): string {
  return plural(minutes, { one: "# minute", other: "# minutes" });
}

export function fieldNames(): Readonly<Record<FieldName, string>> {
  return {
    name: t`Full name`,
    street: t`Street`,
    town: t`Town`,
    postcode: t`Postcode`,
    phone: t`Phone`,
    account: t`Account`,
  };
}

export function offPadInWords(digits: number): string {
  return plural(digits, {
    0: "Every digit was typed on a number pad.",
    one: "# digit was typed on the top row or a screen, not on a number pad.",
    other:
      "# digits were typed on the top row or a screen, not on a number pad.",
  });
}
