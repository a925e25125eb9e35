import { t } from "@lingui/core/macro";
import { useId, useState, type ReactElement } from "react";
import {
  changeConditions,
  conditionsOf,
  withSoundConditions,
  type Switch,
} from "../../../core/links/conditionsLink";
import { Refusal } from "../../../core/refusal";
import {
  FAIR_START,
  LEAST_PERCENT,
  LEAST_WPM,
  type Conditions,
} from "../../../core/tests/conditions";
import {
  ANY_SECONDS,
  isOfWords,
  WORDS,
  type Test,
} from "../../../core/tests/test";
import { formatCount } from "../../../i18n/format";
import { useHash } from "../../../platform/address";
import { chooseTest } from "../../../platform/storage/chosenTest";
import { presetsHref } from "../../../play/tags/presetsHref";
import { switchNames } from "../../../play/typing/plans/conditionsInWords";
import { Action, Actions } from "../../../ui/Action";
import { Check, Field, Fields } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { NumberField } from "../../../ui/NumberField";
import { Card, Page, SmallPrint } from "../../../ui/Page";
import { Segments } from "../../../ui/Segments";
import { changedHref, FREE_TYPING, testAt } from "./links";
import styles from "./MoreScreen.module.css";
import { LinkRefused } from "./Refused";

interface DraftProps {
  readonly test: Test;
  readonly onChange: (test: Test) => void;
}

function meanings(): Record<Switch, string> {
  return {
    stopsOnWord: t`Space leaves a word only once it is right. Mend it with Backspace.`,
    hasNoWayBack: t`Backspace does nothing, so each error stays.`,
    isBlind: t`No error is shown or heard until the result.`,
    failsOnError: t`The first wrong key ends the test.`,
  };
}

function AnyLength({ test, onChange }: DraftProps): ReactElement {
  const change = (to: Partial<Test>): void =>
    onChange({ ...test, ...to, seed: undefined, isRepeat: false });
  const isTimed = test.mode === "seconds";
  const limits = isTimed ? ANY_SECONDS : WORDS;
  const most = formatCount(limits.most);
  const label = isTimed ? t`Seconds, up to ${most}` : t`Words, up to ${most}`;
  return (
    <Fields>
      <Segments
        label={t`Kind of test`}
        value={isTimed ? "seconds" : "words"}
        options={{ seconds: t`Time`, words: t`Words` }}
        onChange={(mode) =>
          change({ mode, amount: mode === "words" ? 25 : 30 })
        }
      />
      <Field key={test.mode} label={label}>
        <NumberField
          {...limits}
          label={label}
          value={test.amount}
          onChange={(amount) => change({ amount })}
        />
      </Field>
    </Fields>
  );
}

function Harder({ test, onChange }: DraftProps): ReactElement {
  const id = useId();
  const conditions = conditionsOf(test);
  const change = (to: Conditions): void => onChange(changeConditions(test, to));
  const floors = [
    ["leastWpm", t`Fail below this speed, WPM`, LEAST_WPM],
    ["leastPercent", t`Fail below this accuracy, %`, LEAST_PERCENT],
  ] as const;
  const { seconds, keys } = FAIR_START;
  return (
    <>
      <div className={styles.switches}>
        {switchNames().map(([key, name]) => (
          <div key={key}>
            <label>
              <input
                type="checkbox"
                aria-describedby={id + key}
                checked={conditions[key] ?? false}
                onChange={({ target }) => change({ [key]: target.checked })}
              />
              {name}
            </label>
            <small id={id + key}>{meanings()[key]}</small>
          </div>
        ))}
      </div>
      <Fields>
        {floors.map(([key, label, limits]) => (
          <Field key={key} label={label}>
            <NumberField
              {...limits}
              label={label}
              value={conditions[key]}
              onChange={(floor) => change({ [key]: floor })}
              onClear={() => change({ [key]: undefined })}
            />
          </Field>
        ))}
      </Fields>
      <SmallPrint>
        {t`Speed is judged after ${seconds} s, and accuracy from key ${keys}. A test that ends sooner is judged at its end. A failed test sets no record and has no certificate.`}
      </SmallPrint>
    </>
  );
}

function Draft({
  hash,
  opened,
}: {
  readonly hash: string;
  readonly opened: Test;
}): ReactElement {
  const [test, setTest] = useState(opened);
  return (
    <Page title={t`More test options`}>
      <Card>
        <Form
          className={styles.form}
          onSubmit={() => chooseTest(changedHref(hash, test))}
        >
          {isOfWords(test) && <AnyLength test={test} onChange={setTest} />}
          <Check
            label={t`Text only`}
            isOn={test.isBare}
            onChange={(isBare) => setTest({ ...test, isBare })}
          />
          <Harder test={test} onChange={setTest} />
          <Actions>
            <Action kind="primary" submits>{t`Start the test`}</Action>
            <Action
              href={presetsHref(changedHref(hash, test))}
            >{t`Presets and tags`}</Action>
            <Action href={FREE_TYPING}>{t`Free typing, with no text`}</Action>
          </Actions>
        </Form>
      </Card>
    </Page>
  );
}

/** Its query is a test's, which it changes and leads back to. */
export function MoreScreen(): ReactElement {
  const hash = useHash();
  const test = withSoundConditions(testAt(hash));
  return test instanceof Refusal ? (
    <LinkRefused refusal={test} />
  ) : (
    <Draft key={hash} hash={hash} opened={test} />
  );
}
