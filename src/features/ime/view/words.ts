import { t } from "@lingui/core/macro";
import { imeLanguageName } from "../../../i18n/inputMethods";
import { testTitle, testWords } from "../../../play/typing/plans/testInWords";
import type { Order } from "../model/formats";
import { testOf } from "../model/link";
import { typesSpaces } from "../model/writing";

/** "Chinese · 60-second test". Its words are named unless they are the usual ones. */
export function titleOf(order: Order): string {
  const test = testOf(order);
  const isUsual = order.list === 200 && !order.hasPunctuation;
  return [
    imeLanguageName(order.language),
    testTitle(test),
    ...(isUsual ? [] : [testWords(test)]),
  ].join(" · ");
}

export function instructionFor(order: Order): string {
  return typesSpaces(order)
    ? t`Type with your own input method, and press Space after every word.`
    : t`Type with your own input method. Characters count once you confirm them, and spaces are not needed.`;
}
