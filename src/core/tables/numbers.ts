const SPACERS = /[\s'’]/g;
const GROUPED =
  /^\d{1,3}([.,])\d{3}(?:\1\d{3})+$|^\d{1,3}([.,])(?:\d{3}\2)*\d{3}(?!\2)[.,]\d+$/;

/** Arabic, Persian, Devanagari and full-width. */
const OTHER_DIGITS = /[٠-٩۰-۹०-९０-９]/g;
const DEVANAGARI_ZERO = 0x966;

/** With Western digits, and a point for the Arabic decimal sign. */
export function inWesternDigits(text: string): string {
  return text
    .replace(OTHER_DIGITS, (digit) => {
      const code = digit.charCodeAt(0);
      return String(/[०-९]/.test(digit) ? code - DEVANAGARI_ZERO : code % 16);
    })
    .replaceAll("٫", ".")
    .replaceAll("٬", "");
}

export function decimalSignIn(locale: string): "." | "," {
  return new Intl.NumberFormat(locale).format(0.5).includes(",") ? "," : ".";
}

/**
 * A number as a spreadsheet in any country writes it, or NaN. A lone point or comma is a decimal
 * mark, so this is for columns whose values are either under a thousand or over a million.
 */
export function numberIn(cell: string): number {
  const bare = inWesternDigits(cell).replace(SPACERS, "");
  const [, whole, mixed] = GROUPED.exec(bare) ?? [];
  const thousands = whole ?? mixed;
  const plain = (thousands ? bare.replaceAll(thousands, "") : bare).replace(
    ",",
    ".",
  );
  return /^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain)
    ? Number(plain)
    : NaN;
}
