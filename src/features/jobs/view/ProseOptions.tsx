import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { proseHref } from "../../../core/links/proseLink";
import { readTestLink, testHref } from "../../../core/links/testLink";
import {
  PROSE_MINUTES,
  proseLanguageOf,
  type ProseTest,
} from "../../../core/tests/prose";
import { USUAL_TEST, type Test } from "../../../core/tests/test";
import { chooseTest, lastTest } from "../../../platform/storage/chosenTest";
import { queryOf } from "../../../platform/address";
import { Refusal } from "../../../core/refusal";
import { modes, Option } from "../../tests/view/TestOptions";
import styles from "../../tests/view/TestOptions.module.css";
import { PresetsOption } from "../../tests/view/PresetsOption";
import { inOwnLanguage } from "../../../play/typing/ownKeyboard";
import { proseLanguageOptions } from "./proseLanguages";
import own from "./ProseOptions.module.css";

function lastOfWords(): Test {
  const test = readTestLink([...queryOf(lastTest("") ?? "")]);
  return test instanceof Refusal ? USUAL_TEST : test;
}

export function ProseOptions({
  test,
}: {
  readonly test: ProseTest;
}): ReactElement {
  const { seconds, form, isBare } = test;
  const change = (to: Partial<ProseTest>): void =>
    chooseTest(proseHref({ ...test, ...to }));
  return (
    <div
      className={`${styles.options} ${own.row}`}
      role="group"
      aria-label={t`Kind of test`}
      data-fades
    >
      <div>
        {modes().map(([label, to]) => (
          <Option
            key={label}
            isOn={false}
            onPress={() =>
              chooseTest(
                inOwnLanguage(testHref({ ...lastOfWords(), isBare, ...to })),
              )
            }
          >
            {label}
          </Option>
        ))}
        <Option isOn onPress={() => change({ seed: undefined })}>
          {t`Prose`}
        </Option>
      </div>
      <div>
        {PROSE_MINUTES.map((minutes) => (
          <Option
            key={minutes}
            isOn={seconds === minutes * 60}
            onPress={() => change({ seconds: minutes * 60, seed: undefined })}
          >
            {t`${minutes} min`}
          </Option>
        ))}
      </div>
      <div>
        <Option
          isOn={form === "copy"}
          onPress={() => change({ form: form === "copy" ? "running" : "copy" })}
        >
          {t`Copy typing`}
        </Option>
        <Option isOn={isBare} onPress={() => change({ isBare: !isBare })}>
          {t`Text only`}
        </Option>
        <select
          className={own.language}
          aria-label={t`Language typed`}
          value={test.language ?? "en"}
          onChange={({ target }) =>
            change({ language: proseLanguageOf(target.value), seed: undefined })
          }
        >
          {proseLanguageOptions().map(([tag, name]) => (
            <option key={tag} value={tag} translate="no">
              {name}
            </option>
          ))}
        </select>
        <PresetsOption />
      </div>
    </div>
  );
}
