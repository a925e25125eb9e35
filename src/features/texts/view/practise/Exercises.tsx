import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Calculator, Ear, Languages, Target, Timer } from "lucide-react";
import type { ReactElement } from "react";
import {
  IME_LANGUAGES,
  usualImeHref,
} from "../../../../core/tests/inputMethods";
import { imeLanguageName } from "../../../../i18n/inputMethods";
import { Action, Actions } from "../../../../ui/Action";
import { Aside, Card } from "../../../../ui/Page";
import styles from "./Practise.module.css";
import { lastTest } from "../../../../platform/storage/chosenTest";
import { asEnglish } from "../../../../play/typing/asEnglish";
import { inOwnLanguage } from "../../../../play/typing/ownKeyboard";

export function Exercises(): ReactElement {
  return (
    <div className={styles.exercises}>
      <Card>
        <h2>
          <Target /> <Trans>The coach</Trans>
        </h2>
        <Aside>
          <Trans>Short rounds aimed at the keys that slow you most.</Trans>
        </Aside>
        <Actions>
          <Action kind="primary" href="#/coach">
            <Trans>Start a round</Trans>
          </Action>
          <Action href="#/coach/path">
            <Trans>Ten minutes a day</Trans>
          </Action>
        </Actions>
      </Card>
      <Card>
        <h2>
          <Timer /> <Trans>Typing tests</Trans>
        </h2>
        <Aside>
          <Trans>Against the clock, or on words, a passage or code.</Trans>
        </Aside>
        <Actions>
          <Action href="#/test">
            <Trans>Take a test</Trans>
          </Action>
          <Action
            href={inOwnLanguage(
              lastTest("prose") ?? "#/test?seconds=300&material=prose",
            )}
          >
            <Trans>Test for a job</Trans>
          </Action>
          <Action href="#/code">
            <Trans>Type code</Trans>
          </Action>
        </Actions>
      </Card>
      <Card>
        <h2>
          <Ear /> {asEnglish(t`Dictation`)}
        </h2>
        <Aside>
          <Trans>Listen to a sentence, and type what you hear.</Trans>
        </Aside>
        <Actions>
          <Action href="#/dictation">
            <Trans>Start listening</Trans>
          </Action>
        </Actions>
      </Card>
      <Card>
        <h2>
          <Calculator /> <Trans>Ten-key</Trans>
        </h2>
        <Aside>
          <Trans>The number pad and forms, for data entry jobs.</Trans>
        </Aside>
        <Actions>
          <Action href="#/ten-key">
            <Trans>Open ten-key</Trans>
          </Action>
        </Actions>
      </Card>
      <Card>
        <h2>
          <Languages /> <Trans>Input method</Trans>
        </h2>
        <Aside>
          <Trans>
            A test with your own input method, in characters a minute.
          </Trans>
        </Aside>
        <Actions>
          {IME_LANGUAGES.map((language) => (
            <Action key={language} href={usualImeHref(language)}>
              {imeLanguageName(language)}
            </Action>
          ))}
        </Actions>
      </Card>
    </div>
  );
}
