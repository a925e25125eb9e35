import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { teaching } from "../../../i18n/teaching";
import { Options } from "../../grammar/view/game/Options";
import { Sentence } from "../../grammar/view/game/Sentence";
import type { RoomView, VersusView } from "../model/messages";
import { Aside } from "../../../ui/Page";
import { verdictOn, votesInWords } from "./words";

interface QuestionProps {
  readonly versus: VersusView;
  readonly role: RoomView["role"];
  readonly chosen?: number;
  readonly isSending?: boolean;
  /** Left out for someone who only watches. */
  readonly onChoose?: (option: number) => void;
}

export function Question({
  versus,
  role,
  chosen,
  isSending = false,
  onChoose,
}: QuestionProps): ReactElement | undefined {
  const { question, closed } = versus;
  if (question === undefined) return undefined;
  const right = closed && question.options[closed.right];
  return (
    <>
      <Sentence
        question={{ ...question, answers: [] }}
        filled={right}
        showsCue={false}
      />
      <Options
        options={question.options}
        chosen={question.options[chosen ?? -1]}
        right={right}
        onChoose={(option) => onChoose?.(question.options.indexOf(option))}
      />
      <div>
        {closed && onChoose && (
          <p data-verdict={chosen === closed.right ? "right" : "wrong"}>
            <b>{verdictOn(versus)}</b>
          </p>
        )}
        {closed && <p>{teaching(closed.rule)}</p>}
        {closed && role !== "player" && <Aside>{votesInWords(versus)}</Aside>}
        <div role="status">
          {!closed && chosen !== undefined && (
            <Aside>
              {isSending
                ? t`Your answer has not reached the room yet.`
                : t`Your answer is in. Wait for the others.`}
            </Aside>
          )}
        </div>
      </div>
    </>
  );
}
