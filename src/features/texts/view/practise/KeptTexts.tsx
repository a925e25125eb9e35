import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import type { OwnText } from "../../../../core/history/formats";
import { textHref } from "../../../../core/links/routes";
import { isLong } from "../../../../core/typing/passage";
import { Action } from "../../../../ui/Action";
import { Card } from "../../../../ui/Page";
import styles from "./Practise.module.css";
import { shareTyped } from "../shareTyped";

interface KeptTextsProps {
  readonly texts: readonly OwnText[];
  readonly onRemove: (text: OwnText) => void;
}

function extentOf(text: OwnText): string {
  const { length } = text;
  if (!isLong(length))
    return plural(length, { one: "# character", other: "# characters" });
  const share = shareTyped(text.place, text);
  return plural(length, {
    one: `${share} of # character`,
    other: `${share} of # characters`,
  });
}

export function KeptTexts({
  texts,
  onRemove,
}: KeptTextsProps): ReactElement | null {
  if (texts.length === 0) return null;

  return (
    <Card>
      <h2>
        <Trans>Your texts</Trans>
      </h2>
      <ul className={styles.texts}>
        {texts.map((text) => (
          <li key={text.id}>
            <a href={textHref(text.id)} dir="auto">
              {text.title}
            </a>
            <span className={styles.extent}>{extentOf(text)}</span>
            <Action
              kind="quiet"
              label={t`Remove ${{ title: text.title }}`}
              onClick={() => onRemove(text)}
            >
              <Trash2 size={18} />
            </Action>
          </li>
        ))}
      </ul>
    </Card>
  );
}
