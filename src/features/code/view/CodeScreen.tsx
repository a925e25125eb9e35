import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import {
  CODE_LANGUAGES,
  LANGUAGE_IDS,
} from "../../../core/tests/codeLanguages";
import { USUAL_TEST } from "../../../core/tests/test";
import { Flow } from "../../../platform/actors/Flow";
import { changeSettings, settings } from "../../../platform/storage/settings";
import { Action, Actions } from "../../../ui/Action";
import { Aside, Card, Page } from "../../../ui/Page";
import { Segments } from "../../../ui/Segments";
import { openFileMachine } from "../machines/openFile";
import { codeHref } from "../model/codeLink";
import { OwnFile } from "./OwnFile";
import { rememberTest } from "../../../platform/storage/chosenTest";

const ANY_SNIPPET = { ...USUAL_TEST, mode: "code", amount: 0 } as const;

export function CodeScreen(): ReactElement {
  const { indents } = useAtom(settings);
  return (
    <Page
      title={t`Code`}
      lead={t`The coach learns from these rounds, and drills the brackets and operators that slow you.`}
    >
      <Card>
        <h2>{t`Choose a language`}</h2>
        <Actions>
          {LANGUAGE_IDS.map((language) => (
            <Action
              key={language}
              href={codeHref({ ...ANY_SNIPPET, language })}
              onClick={() =>
                rememberTest(codeHref({ ...ANY_SNIPPET, language }))
              }
            >
              <bdi>{CODE_LANGUAGES[language]}</bdi>
            </Action>
          ))}
        </Actions>
      </Card>
      <Flow logic={openFileMachine}>
        {(actor) => <OwnFile actor={actor} />}
      </Flow>
      <Card>
        <h2>{t`Indents`}</h2>
        <Actions>
          <Segments
            label={t`Indents`}
            value={indents}
            options={{
              skipped: t({ message: "Skip them", context: "indents, always" }),
              typed: t`Type them`,
            }}
            onChange={(chosen) => changeSettings({ indents: chosen })}
          />
        </Actions>
        <Aside>
          {indents === "typed"
            ? t`Press Space once for each dot. A tab in the code is four of them, since the Tab key leaves the text.`
            : t`After Enter, the caret jumps over the indent, as it does in an editor.`}
        </Aside>
      </Card>
    </Page>
  );
}
