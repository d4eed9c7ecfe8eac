/** @type {(number: number) => string} In the digits that the reader has chosen. */
export const digits = (number) =>
  document.body.dataset.digits === "arabic"
    ? String(number).replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[Number(digit)])
    : String(number);

/** @type {(text: string) => string} Persian keyboards have digits of their own. */
export const westernDigits = (text) => text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
