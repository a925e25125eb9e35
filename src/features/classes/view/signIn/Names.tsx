import { t } from "@lingui/core/macro";
import { ArrowLeft } from "lucide-react";
import type { ReactElement } from "react";
import { Action } from "../../../../ui/Action";
import { ignoreSecondClick } from "../../../../ui/doubleClick";
import { Page } from "../../../../ui/Page";
import { useKeptFocus } from "../../../../ui/useKeptFocus";
import { goInAs } from "../../address";
import type { Answer } from "../../model/answers";
import { PICTURES, type Picture as PictureName } from "../../model/people";
import { ask, BROWSER } from "../../network/ask";
import { signIn } from "../../network/leavers";
import type { Clerk } from "../Desk";
import { byName } from "../order";
import { Picture } from "../Picture";
import styles from "./SignIn.module.css";

interface NamesProps {
  readonly code: string;
  readonly group: Answer<"listNames">;
  /** Its dialog is the id of the pupil whose name was chosen. */
  readonly clerk: Clerk<string>;
}

/** A double click on a name must not also be a guess at its picture. */
export function Names({ code, group, clerk }: NamesProps): ReactElement {
  useKeptFocus();
  const chosen = group.pupils.find(({ id }) => id === clerk.dialog);
  if (chosen === undefined)
    return (
      <Page title={group.name} lead={t`Find your name.`}>
        <ul className={styles.names} onClickCapture={ignoreSecondClick}>
          {byName(group.pupils).map(({ id, name }) => (
            <li key={id}>
              <button type="button" dir="auto" onClick={() => clerk.open(id)}>
                {name}
              </button>
            </li>
          ))}
        </ul>
      </Page>
    );
  const show = (picture: PictureName): void =>
    clerk.run(() =>
      signIn(
        () =>
          ask("showPicture", {
            browser: BROWSER,
            code,
            pupil: chosen.id,
            picture,
          }),
        goInAs,
      ),
    );
  return (
    <Page
      title={chosen.name}
      lead={t`Find your picture.`}
      tools={
        <Action onClick={clerk.close}>
          <ArrowLeft size={18} />
          {t`Not me`}
        </Action>
      }
    >
      {!clerk.isBusy && clerk.notice}
      <ul className={styles.pictures} onClickCapture={ignoreSecondClick}>
        {PICTURES.map((picture) => (
          <li key={picture}>
            <button type="button" onClick={() => show(picture)}>
              <Picture name={picture} />
            </button>
          </li>
        ))}
      </ul>
    </Page>
  );
}
