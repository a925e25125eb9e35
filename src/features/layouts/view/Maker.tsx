import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { US_KEYS, type Language } from "../../../core/layouts/arrangement";
import { LONGEST_LAYOUT_NAME } from "../../../core/layouts/keptLayout";
import { ownIdOf } from "../../../core/layouts/ownId";
import { rowsOf } from "../../../core/layouts/rows";
import { Action, Actions } from "../../../ui/Action";
import { Field, Select } from "../../../ui/Field";
import { TextField } from "../../../ui/Form";
import { Notice } from "../../../ui/Notice";
import { Aside, Card, Page, SmallPrint } from "../../../ui/Page";
import type { MakerActor } from "../machines/maker";
import { signsLacking, withRows, withSwap, type Draft } from "../model/draft";
import { BroughtBoard } from "./BroughtBoard";
import { LayoutFilePicker } from "./LayoutFilePicker";
import styles from "./Layouts.module.css";
import { explainFile, faultIn } from "./refusals";
import { SwapBoard } from "./SwapBoard";

function languages(): [Language, string][] {
  return [
    ["en", t`English`],
    ["fr", t`French`],
    ["de", t`German`],
    ["it", t`Italian`],
    ["pt", t`Portuguese`],
    ["ru", t`Russian`],
    ["es", t`Spanish`],
    ["xx", t`Another, with drills in place of words`],
  ];
}

export function Maker({ maker }: { readonly maker: MakerActor }): ReactElement {
  const { draft, replaces, unread, isTried } = useSelector(
    maker,
    ({ context }) => context,
  );
  const [isTyping, setIsTyping] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  useEffect(() => nameField.current?.focus(), []);
  const change = (changed: Draft): void =>
    maker.send({ type: "change", draft: changed });
  const isKeymap = draft.isInFirmware !== undefined;
  function adopt(isInFirmware: boolean): void {
    if (isKeymap) change({ ...draft, isInFirmware });
    maker.send({ type: "use" });
  }
  const fault = faultIn(draft);
  const lacking = signsLacking(draft.keys).join(" ");

  return (
    <Page
      title={replaces ? t`Edit your layout` : t`Your own layout`}
      lead={t`Paste its rows, swap keys on the picture, or open a .klc, a .keylayout, or a QMK or VIA keymap.`}
    >
      <Card>
        <div className={styles.maker}>
          <div>
            <TextField
              ref={nameField}
              label={t`Layout name`}
              autoComplete="off"
              maxLength={LONGEST_LAYOUT_NAME}
              value={draft.name}
              onKeyDown={({ key, nativeEvent }) => {
                if (key === "Enter" && !nativeEvent.isComposing && draft.rows)
                  maker.send({ type: "use" });
              }}
              onChange={(name) => change({ ...draft, name })}
            />
            <Select
              label={t`Language of its lessons`}
              value={draft.language}
              options={languages()}
              onChange={(language) => change({ ...draft, language })}
            />
          </div>
          <Field label={t`Rows of keys`}>
            <textarea
              className={styles.rows}
              rows={4}
              dir="ltr"
              spellCheck={false}
              autoCapitalize="off"
              autoCorrect="off"
              placeholder={rowsOf(US_KEYS)}
              value={draft.rows}
              onChange={({ target, nativeEvent }) => {
                setIsTyping(
                  !/Paste|Drop/.test(
                    (nativeEvent as Partial<InputEvent>).inputType ?? "",
                  ),
                );
                change(withRows(draft, target.value));
              }}
            />
          </Field>
        </div>
        <SwapBoard
          keys={draft.keys}
          onSwap={(one, other) => change(withSwap(draft, one, other))}
        />
        {draft.brings && <BroughtBoard draft={draft} onChange={change} />}
        {unread && <Notice>{explainFile(unread)}</Notice>}
        {fault &&
          (isTried || !isTyping ? (
            <Notice>{fault}</Notice>
          ) : (
            <Aside>{fault}</Aside>
          ))}
        {!fault && lacking && (
          <Aside>
            <Trans>
              No key types <code>{lacking}</code>. Write a key’s two signs
              together, such as <code>1!</code>, to choose what Shift gives.
            </Trans>
          </Aside>
        )}
        {replaces && replaces.id !== ownIdOf(draft) && (
          <Aside>{t`With other keys or another language, stars and records begin again. Change back, and the old ones return.`}</Aside>
        )}
        {isKeymap && (
          <p>{t`Does the keyboard that you are typing on have this keymap? If not, as on a laptop, “Use this layout” imitates it.`}</p>
        )}
        <Actions>
          {isKeymap && (
            <Action kind="primary" onClick={() => adopt(true)}>
              {t`My keyboard has this keymap`}
            </Action>
          )}
          <Action
            kind={isKeymap ? undefined : "primary"}
            onClick={() => adopt(false)}
          >
            {t`Use this layout`}
          </Action>
          <LayoutFilePicker maker={maker} />
          <Action kind="quiet" onClick={() => maker.send({ type: "cancel" })}>
            {t`Cancel`}
          </Action>
        </Actions>
        {!isKeymap && !replaces && (
          <SmallPrint>
            {t`Keys will count by where they are. If your computer or keyboard already types this layout, untick that on the next screen.`}
          </SmallPrint>
        )}
      </Card>
    </Page>
  );
}
