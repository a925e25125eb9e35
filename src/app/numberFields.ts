import { decimalSignIn, inWesternDigits } from "../core/tables/numbers";
import { locale } from "../i18n/language";

/** Only a field for whole numbers that reach a thousand has marks between thousands. In any other, both signs are decimal. */
function asNumber(typed: string, { step, max }: HTMLInputElement): string {
  const hasThousands = step !== "any" && Number(max) >= 1000;
  const betweenThousands = decimalSignIn(locale()) === "," ? "." : ",";
  const bare = inWesternDigits(typed).replace(/[\s'’]/g, "");
  return bare.replace(/[.,،]/g, (sign) =>
    hasThousands && sign.replace("،", ",") === betweenThousands ? "" : ".",
  );
}

function retype(event: InputEvent): void {
  const { target, data } = event;
  if (!(target instanceof HTMLInputElement) || target.type !== "number") return;
  if (!data || !event.cancelable) return;
  const meant = asNumber(data, target);
  if (meant === data) return;
  event.preventDefault();
  // Nothing else can write at the caret of a number field.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  if (meant) document.execCommand("insertText", false, meant);
}

/** A browser drops the digits and decimal signs of any language but its own, and so reads 7,5 as 75. Gives a way to stop. */
export function acceptLocalNumbers(): () => void {
  addEventListener("beforeinput", retype);
  return () => removeEventListener("beforeinput", retype);
}
