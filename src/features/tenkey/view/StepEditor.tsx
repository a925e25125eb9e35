import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import type { StepEditorProps } from "../../../play/feature";
import { Field, Fields, Select } from "../../../ui/Field";
import { NumberField } from "../../../ui/NumberField";
import { Aside } from "../../../ui/Page";
import {
  CARDS,
  TEST_MINUTES,
  type Order,
  type TenKeyStep,
} from "../model/formats";
import { LESSON_IDS } from "../model/lessons";
import { lessonWords } from "./lessonWords";
import { minutesInWords } from "./words";

const USUAL: Readonly<Record<Order["drill"], Order>> = {
  test: { drill: "test", seconds: 60 },
  lesson: { drill: "lesson", lesson: "home" },
  form: { drill: "form", cards: CARDS.usual },
};

function OrderField({
  step: order,
  onChange,
}: StepEditorProps<Order>): ReactElement {
  switch (order.drill) {
    case "test":
      return (
        <Select
          label={t`Length of the test`}
          value={String(order.seconds)}
          options={TEST_MINUTES.map((minutes) => [
            String(minutes * 60),
            minutesInWords(minutes),
          ])}
          onChange={(seconds) =>
            onChange({ ...order, seconds: Number(seconds) })
          }
        />
      );
    case "lesson":
      return (
        <Select
          label={t`Ten-key lesson`}
          value={order.lesson}
          options={LESSON_IDS.map((lesson, index) => [
            lesson,
            t`${{ number: index + 1 }}. ${{ title: lessonWords(lesson).title }}`,
          ])}
          onChange={(lesson) => onChange({ ...order, lesson })}
        />
      );
    case "form":
      return (
        <Field label={t`Number of cards`}>
          <NumberField
            label={t`Number of cards`}
            value={order.cards}
            least={CARDS.least}
            most={CARDS.most}
            onChange={(cards) => onChange({ ...order, cards })}
          />
        </Field>
      );
  }
}

export function StepEditor({
  step,
  onChange,
}: StepEditorProps<TenKeyStep>): ReactElement {
  const change = (order: Order): void => onChange({ ...step, order });
  return (
    <>
      <Fields>
        <Select
          label={t`Kind of data entry`}
          value={step.order.drill}
          options={[
            ["test", t`Timed ten-key test`],
            ["lesson", t`Number pad lesson`],
            ["form", t`Addresses and forms`],
          ]}
          onChange={(drill) => change(USUAL[drill])}
        />
        <OrderField step={step.order} onChange={change} />
      </Fields>
      <Aside>{t`It is marked in net keystrokes an hour, which have a target of their own under Rules.`}</Aside>
    </>
  );
}
