import { t } from "@lingui/core/macro";
import { Volume2, VolumeOff } from "lucide-react";
import { useEffect, useState, type ReactElement } from "react";
import { hush, useHasVoice } from "../../../platform/speech";
import { settings } from "../../../platform/storage/settings";
import { narration } from "../../../play/typing/narration/language";
import { sayNext } from "../../../play/typing/narration/narrate";
import styles from "./ReadAloud.module.css";

/** A switch. While it is on, each new `text` is read in the browser's own voice. */
export function ReadAloud({
  text,
  lang = narration(),
}: {
  readonly text: string;
  /** A story is in its Journey's language. */
  readonly lang?: string;
}): ReactElement {
  const hasVoice = useHasVoice(lang);
  const [isOn, setIsOn] = useState(() => settings.get().speech === "voice");

  useEffect(() => {
    if (!isOn || !hasVoice) return;
    hush();
    sayNext(text, lang);
    return hush;
  }, [isOn, hasVoice, text, lang]);

  return hasVoice ? (
    <button
      type="button"
      role="switch"
      aria-checked={isOn}
      tabIndex={0}
      className={styles.switch}
      onClick={() => setIsOn(!isOn)}
    >
      <Volume2 size={20} aria-hidden />
      {t`Read it to me`}
      <span className={styles.track} />
    </button>
  ) : (
    <p className={styles.voiceless}>
      <VolumeOff size={18} aria-hidden />
      {t`This browser has no voice to read aloud with.`}
    </p>
  );
}
