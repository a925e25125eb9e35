import { extraInWords } from "../../../play/typing/plans/testInWords";
import { t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import { goTo } from "../../../platform/address";
import { chooseTest, lastTest } from "../../../platform/storage/chosenTest";
import { testHref } from "../../../core/links/testLink";
import {
  ANY_SECONDS,
  EXTRAS,
  isOfWords,
  LISTS,
  WORDS,
  type Test,
} from "../../../core/tests/test";
import { formatCount } from "../../../i18n/format";
import { NumberField } from "../../../ui/NumberField";
import styles from "./TestOptions.module.css";
import { inOwnLanguage } from "../../../play/typing/ownKeyboard";

export function modes(): [
  label: string,
  change: Pick<Test, "mode" | "amount">,
][] {
  return [
    [t`Time`, { mode: "seconds", amount: 30 }],
    [t`Words`, { mode: "words", amount: 25 }],
    [t`Passage`, { mode: "passage", amount: 0 }],
    [t`Code`, { mode: "code", amount: 0 }],
  ];
}

interface OptionProps {
  /** Left out, it steps through its choices or leads to them. */
  readonly isOn?: boolean;
  readonly onPress: () => void;
  readonly children: ReactNode;
}

export function Option({ isOn, onPress, children }: OptionProps): ReactElement {
  // Taking the focus would pause the round.
  return (
    <button
      type="button"
      aria-pressed={isOn}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

/** The page of a test's other options. */
export function moreHref(href: string): string {
  return href.replace("?", "/more?");
}

export function TestOptionsSpace(): ReactElement {
  return <div className={styles.space} />;
}

/** Every choice is a link, so any test can be bookmarked or shared. */
export function TestOptions({
  test,
  children,
}: {
  readonly test: Test;
  readonly children?: ReactNode;
}): ReactElement {
  const change = (to: Partial<Test>): void => {
    const href = testHref({ ...test, seed: undefined, ...to });
    chooseTest(isOfWords(test) ? href : inOwnLanguage(href));
  };
  const count = formatCount(test.list);
  const isTimed = test.mode === "seconds";
  const amounts = isTimed ? [15, 30, 60, 120] : [10, 25, 50, 100];
  return (
    <div
      className={styles.options}
      role="group"
      aria-label={t`Kind of test`}
      data-fades
    >
      <div>
        {modes().map(([label, to]) => (
          <Option
            key={label}
            isOn={test.mode === to.mode}
            onPress={() => change(to)}
          >
            {label}
          </Option>
        ))}
        <Option
          isOn={false}
          onPress={() =>
            chooseTest(
              inOwnLanguage(lastTest("prose") ?? "#/test?material=prose"),
            )
          }
        >
          {t`Prose`}
        </Option>
      </div>
      <div>
        <Option
          onPress={() => goTo(moreHref(testHref(test)))}
        >{t`More`}</Option>
      </div>
      {children}
      {isOfWords(test) && (
        <div>
          {amounts.map((amount) => (
            <Option
              key={amount}
              isOn={test.amount === amount}
              onPress={() => change({ amount })}
            >
              {amount}
            </Option>
          ))}
          <NumberField
            waits
            label={isTimed ? t`Seconds` : t`Words`}
            value={amounts.includes(test.amount) ? undefined : test.amount}
            {...(isTimed ? ANY_SECONDS : WORDS)}
            onChange={(amount) => change({ amount })}
          />
        </div>
      )}
      {isOfWords(test) && (
        <div>
          <Option
            onPress={() =>
              change({
                list: LISTS[
                  (LISTS.indexOf(test.list) + 1) % (test.typedIn ? 2 : 3)
                ],
              })
            }
          >
            <span className="visually-hidden">{t`Word list:`} </span>
            {t`Top ${count}`} <span aria-hidden>›</span>
          </Option>
          {EXTRAS.map((extra) => {
            const extras = EXTRAS.filter(
              (each) => test.extras.includes(each) !== (each === extra),
            );
            return (
              <Option
                key={extra}
                isOn={test.extras.includes(extra)}
                onPress={() => change({ extras })}
              >
                {extraInWords(extra)}{" "}
              </Option>
            );
          })}
        </div>
      )}
    </div>
  );
}
