import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import type { ReactElement, ReactNode } from "react";
import { palette } from "../../../platform/palette";
import { settings } from "../../../platform/storage/settings";
import { InterfacePicker } from "../../../play/InterfacePicker";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { Action } from "../../../ui/Action";
import { Card, Page } from "../../../ui/Page";
import { useKeptFocus } from "../../../ui/useKeptFocus";
import { Choice, Doorway, FixedGoal, LiveFigureChecks } from "./Choice";
import { OfflineStatus } from "./OfflineStatus";
import { RoundPreview } from "./RoundPreview";
import { Speech } from "./Speech";
import { layoutName } from "../../../i18n/layoutName";
import { TypedLanguage } from "./TypedLanguage";

function Group({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <Card>
      <h2>{title}</h2>
      {children}
    </Card>
  );
}

export function SettingsScreen(): ReactElement {
  useKeptFocus();
  const keyboard = useAtom(ownKeyboard);
  const { theme } = useAtom(settings);
  return (
    <Page
      title={t`Settings`}
      tools={
        <Action onClick={() => palette.set(true)}>
          {t`Commands`}
          <kbd aria-hidden>
            {/Mac|iP/.test(navigator.userAgent) ? t`Cmd+K` : t`Ctrl+K`}
          </kbd>
        </Action>
      }
    >
      <Group title={t`Language of the page`}>
        <InterfacePicker />
      </Group>
      <Group title={t`Typing`}>
        <TypedLanguage />
        <Doorway
          label={t`Keyboard layout`}
          help={layoutName(keyboard?.layout.name ?? "")}
          href="#/layouts"
        >
          {t`Change the layout`}
        </Doorway>
        <Doorway
          label={t`Board, fingering and layers`}
          help={t`Split and ortholinear boards, and the angle mod.`}
          href="#/layouts"
        >
          {t`Change the board`}
        </Doorway>
        <Choice
          name="age"
          help={t`It sets the Journey’s speeds. Up to 13, Learn opens the Journey.`}
        />
        <Choice
          name="aim"
          help={t`The start page leads with ten minutes of it each day.`}
        />
        <Choice
          name="hands"
          help={t`One hand has its own course and fingering.`}
        />
        <Choice
          name="keyboard"
          help={t`A fading keyboard comes back when you hesitate.`}
        />
        <Choice name="skin" />
        <Choice
          name="goal"
          help={t`A marker moves through the text for you to keep up with.`}
        />
        <FixedGoal />
        <Choice
          name="rule"
          help={t`Strict waits for the right key. Free moves on, and Backspace mends. Tests and Backspace lessons are free.`}
        />
        <Choice
          name="blur"
          help={t`Escape, or going to another tab, always pauses.`}
        />
      </Group>
      <Group title={t`Reading`}>
        <Choice name="theme" />
        <Doorway
          label={t`Other colours`}
          help={
            theme === "custom"
              ? t`One of these themes is in use.`
              : t`Light and dark themes, or one that you make.`
          }
          href="#/themes"
        >{t`More themes`}</Doorway>
        <Choice name="textSize" />
        <Choice
          name="font"
          help={t`Some readers with dyslexia prefer letters that are heavy at the bottom.`}
        />
        <Choice
          name="spacing"
          help={t`The room between letters, words and lines.`}
        />
      </Group>
      <Group title={t`While you type`}>
        <RoundPreview />
        <Choice name="caretShape" />
        <Choice name="caret" />
        <Choice
          name="lines"
          help={t`On one line the caret stays put, and the text moves. Copy typing and keys under another script keep their rows.`}
        />
        <LiveFigureChecks />
      </Group>
      <Group title={t`Listening`}>
        <Choice name="sound" />
        <Speech />
      </Group>
      <Group title={t`This computer`}>
        <Doorway
          label={t`Profiles`}
          help={t`For a computer that several people share. Each has their own progress and settings.`}
          href="#/profiles"
        >
          {t`Add or change people`}
        </Doorway>
        <OfflineStatus />
      </Group>
    </Page>
  );
}
