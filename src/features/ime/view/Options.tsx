import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { IME_LANGUAGES } from "../../../core/tests/inputMethods";
import { imeLanguageName } from "../../../i18n/inputMethods";
import styles from "../../../play/game/TestLengths.module.css";
import {
  extraInWords,
  testTitle,
  testWords,
} from "../../../play/typing/plans/testInWords";
import { IME_LISTS, LENGTHS, type Order } from "../model/formats";
import { hrefOf, testOf } from "../model/link";

export function Options({ order }: { readonly order: Order }): ReactElement {
  function option(
    name: string,
    change: Partial<Order>,
    isOn?: boolean,
  ): ReactElement {
    const href = hrefOf({ ...order, ...change });
    return (
      <a
        key={name}
        href={href}
        aria-current={(isOn ?? href === hrefOf(order)) || undefined}
        // Taking the focus would pause the round.
        onMouseDown={(event) => event.preventDefault()}
      >
        {name}
      </a>
    );
  }
  const { hasPunctuation } = order;
  return (
    <nav className={styles.lengths} aria-label={t`Test options`} data-fades>
      {IME_LANGUAGES.map((language) =>
        option(imeLanguageName(language), { language }),
      )}
      {LENGTHS.map((length) =>
        option(testTitle(testOf({ ...order, ...length })), length),
      )}
      {IME_LISTS.map((list) =>
        option(testWords({ ...testOf(order), list, extras: [] }), { list }),
      )}
      {option(
        extraInWords("punctuation"),
        { hasPunctuation: !hasPunctuation },
        hasPunctuation,
      )}
    </nav>
  );
}
