import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { useHasVoice } from "../../../platform/speech";
import { settings } from "../../../platform/storage/settings";
import { useAtom } from "@xstate/store-react";
import { Choice } from "./Choice";
import { locale } from "../../../i18n/language";

export function Speech(): ReactElement {
  const hasVoice = useHasVoice(locale());
  const { speech } = useAtom(settings);
  return (
    <>
      <Choice
        name="speech"
        help={
          speech === "voice" && !hasVoice
            ? t({
                message:
                  "This browser has no English voice of its own. Add one in the computer’s speech settings.",
                comment:
                  "In place of English, name the language that you are translating into.",
              })
            : t`What to type next, wrong keys and results. The Up arrow says it again.`
        }
      />
      {speech !== "off" && <Choice name="speechBy" />}
      {hasVoice && <Choice name="speechRate" />}
    </>
  );
}
