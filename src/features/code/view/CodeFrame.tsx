import { t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import { chooseTest } from "../../../platform/storage/chosenTest";
import { changeSettings } from "../../../platform/storage/settings";
import bar from "../../tests/view/TestOptions.module.css";
import type { Indents } from "../model/indents";
import styles from "./CodeFrame.module.css";

interface ChoiceProps {
  readonly isOn: boolean;
  readonly onPress: () => void;
  readonly children: string;
}

export function Choice({ isOn, onPress, children }: ChoiceProps): ReactElement {
  // Taking the focus would pause the round.
  return (
    <button
      type="button"
      aria-pressed={isOn}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      <bdi>{children}</bdi>
    </button>
  );
}

interface CodeFrameProps {
  /** How many fit on a line, in a wide window and at the usual size of text. */
  readonly columns: 60 | 80;
  readonly indents: Indents;
  readonly isColoured: boolean;
  /** Set if the link chose the indents: the same link, leaving them to the learner. */
  readonly freeHref: string | undefined;
  /** More choices, before these. */
  readonly choices?: ReactNode;
  /** And after them. */
  readonly more?: ReactNode;
  readonly children: ReactNode;
}

/** A round of code, in smaller type and in colour, under its options. */
export function CodeFrame(props: CodeFrameProps): ReactElement {
  const { indents, isColoured, freeHref, choices, children } = props;
  function switchIndents(): void {
    changeSettings({ indents: indents === "typed" ? "skipped" : "typed" });
    if (freeHref !== undefined) chooseTest(freeHref);
  }
  return (
    <div className={styles.frame} data-columns={props.columns}>
      <div
        className={bar.options}
        role="group"
        aria-label={t`Code options`}
        data-fades
      >
        {choices && <div>{choices}</div>}
        <div>
          <Choice isOn={indents === "typed"} onPress={switchIndents}>
            {t`Indent with Space`}
          </Choice>
          <Choice
            isOn={isColoured}
            onPress={() =>
              changeSettings({ syntax: isColoured ? "plain" : "coloured" })
            }
          >
            {t`Colour`}
          </Choice>
        </div>
        {props.more}
      </div>
      <div className={styles.code}>{children}</div>
    </div>
  );
}
