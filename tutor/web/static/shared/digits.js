/** @type {(number: number) => string} In the digits that the reader has chosen. */
export const digits = (number) =>
  document.body.dataset.digits === "arabic"
    ? String(number).replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[Number(digit)])
    : String(number);
