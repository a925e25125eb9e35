import { t } from "@lingui/core/macro";
import { useEffect, useMemo, type ReactElement } from "react";
import { IME_LANGUAGES } from "../../../core/tests/inputMethods";
import { imeLanguageName } from "../../../i18n/inputMethods";
import { freshNumber } from "../../../platform/chance";
import type { StepEditorProps } from "../../../play/feature";
import { testTitle } from "../../../play/typing/plans/testInWords";
import { Fields, Select } from "../../../ui/Field";
import { Aside } from "../../../ui/Page";
import { Await } from "../../../ui/WhenReady";
import { imeStep } from "../model/content";
import { LENGTHS, type ImeStep, type Order } from "../model/formats";
import { testOf } from "../model/link";
import { loadWords } from "../words";

type EditorProps = StepEditorProps<ImeStep>;

function Deal({
  step,
  onChange,
  words,
}: EditorProps & { readonly words: readonly string[] }): null {
  useEffect(() => {
    if (step.text === "") onChange(imeStep(step.order, words, freshNumber()));
  }, [step, words, onChange]);
  return null;
}

/** Gives the step its text, once the words have come. */
function Words(props: EditorProps): ReactElement {
  const { language } = props.step.order;
  const loading = useMemo(() => loadWords(language), [language]);
  return (
    <Await promise={loading}>
      {(words) => <Deal {...props} words={words} />}
    </Await>
  );
}

export function StepEditor(props: EditorProps): ReactElement {
  const { step, onChange } = props;
  const { order } = step;
  const change = (to: Partial<Order>): void =>
    onChange({ ...step, order: { ...order, ...to }, text: "" });
  const idOf = ({ mode, amount }: Pick<Order, "mode" | "amount">): string =>
    `${amount} ${mode}`;
  // A step that was made from a link may have a length of its own.
  const lengths = new Map(
    [...LENGTHS, order].map(({ mode, amount }) => [
      idOf({ mode, amount }),
      { mode, amount },
    ]),
  );
  return (
    <>
      <Fields>
        <Select
          label={t`Language typed`}
          value={order.language}
          options={IME_LANGUAGES.map((tag) => [tag, imeLanguageName(tag)])}
          onChange={(language) => change({ language })}
        />
        <Select
          label={t`Length of the test`}
          value={idOf(order)}
          options={Array.from(lengths, ([id, length]) => [
            id,
            testTitle(testOf({ ...order, ...length })),
          ])}
          onChange={(id) => change({ ...lengths.get(id) })}
        />
      </Fields>
      <Aside>{t`It is marked in characters a minute, so no speed target applies to it.`}</Aside>
      <Words key={order.language} {...props} />
    </>
  );
}
