import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, type ReactElement } from "react";
import { nextCharacter, SKIP_CHARACTER } from "../../../core/typing/typing";
import { now, timeOf } from "../../../platform/clock";
import { Action } from "../../../ui/Action";
import { useCaption } from "../../../ui/captions";
import { keyName } from "../../keyboard/names";
import { useRoundReading } from "../../round/useRoundReading";
import { Notice } from "../Hint";
import type { TypingActor } from "../plan";
import { layoutName } from "../../../i18n/layoutName";

export function SkipOffer({
  actor,
}: {
  readonly actor: TypingActor;
}): ReactElement {
  const key = keyName(
    useRoundReading(actor, ({ state }) => nextCharacter(state) ?? ""),
  );
  useEffect(() => {
    function skipOnArrow(event: KeyboardEvent): void {
      if (event.key !== "ArrowRight") return;
      actor.send({ type: "input", input: SKIP_CHARACTER, at: timeOf(event) });
    }
    document.addEventListener("keydown", skipOnArrow);
    return (): void => document.removeEventListener("keydown", skipOnArrow);
  }, [actor]);

  const skip = (): void =>
    actor.send({ type: "input", input: SKIP_CHARACTER, at: now() });
  const offer = (
    <>
      <Notice>
        <Trans>
          No key for <bdi>{key}</bdi> on your keyboard?
        </Trans>
      </Notice>
      <Action kind="quiet" onClick={skip}>
        {t`Skip it`} <kbd>{t`Right arrow`}</kbd>
      </Action>
    </>
  );
  useCaption("notice", offer);
  return offer;
}

export function OtherLayout({ name }: { readonly name: string }): ReactElement {
  const layout = layoutName(name);
  const notice = (
    <Notice>
      <Trans>
        Your keyboard seems to be set to another language. Switch its layout to{" "}
        {layout}, or <a href="#/layouts">choose yours</a>.
      </Trans>
    </Notice>
  );
  useCaption("notice", notice);
  return notice;
}
