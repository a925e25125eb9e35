import { MODIFIER } from "./byPlace";
import { Overrule, type TypedBy } from "./overrule";

type Field = HTMLInputElement | HTMLTextAreaElement;

interface Contents {
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

function contentsOf(field: Field): Contents {
  const { value, selectionStart, selectionEnd } = field;
  return { value, start: selectionStart ?? 0, end: selectionEnd ?? 0 };
}

/** Unlike setting `value`, this leaves React to see a change at the next `input` event. */
function restore(field: Field, contents: Contents): void {
  field.setRangeText(contents.value, 0, field.value.length);
  field.setSelectionRange(contents.start, contents.end);
}

/** Has keys go by place in an ordinary field, with its caret and selection, until the returned function is called. */
export function typeByPlace(field: Field, typedBy: TypedBy): () => void {
  const overrule = new Overrule();
  /** What the field held before the computer put an accent in. */
  let before: Contents | undefined;

  function insert(typed: string): void {
    const { value, start, end } = contentsOf(field);
    const length = value.length - (end - start) + typed.length;
    if (typed === "" || (field.maxLength >= 0 && length > field.maxLength))
      return;
    field.setRangeText(typed, start, end, "end");
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (MODIFIER.test(event.key)) return;
    const typed = overrule.read(event, typedBy);
    // Safari puts an accent in before it reports the key.
    if (event.key === "Dead") takeBack();
    before = undefined;
    if (typed === undefined) return;
    event.preventDefault();
    insert(typed);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function onBeforeInput({ inputType }: InputEvent): void {
    const mayBeAccent =
      overrule.dropsText || inputType === "insertCompositionText";
    before = mayBeAccent ? contentsOf(field) : undefined;
  }

  function takeBack(): void {
    if (!overrule.dropsText || before === undefined) return;
    restore(field, before);
    before = undefined;
  }

  const typing = new AbortController();
  const options = { signal: typing.signal };
  const element: HTMLElement = field;
  element.addEventListener("keydown", onKeyDown, options);
  element.addEventListener("beforeinput", onBeforeInput, options);
  field.addEventListener("input", takeBack, options);
  return () => typing.abort();
}
