/**
 * A report as a PNG. The browser lays a copy out, and its boxes and lines of text are painted where they fell.
 * A whole line is drawn at once, so the canvas joins and orders Arabic as the page does.
 */

const SCALE = 2.25;

/**
 * @param {HTMLElement} report
 * @returns {string} A data URL.
 */
export function imageOf(report) {
  const copy = /** @type {HTMLElement} */ (report.cloneNode(true));
  copy.classList.add("as-image");
  document.body.append(copy);
  const { left, top, width, height } = copy.getBoundingClientRect();
  const canvas = document.createElement("canvas");
  canvas.width = width * SCALE;
  canvas.height = height * SCALE;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  pen.scale(SCALE, SCALE);
  pen.translate(-left, -top);
  paint(pen, copy);
  copy.remove();
  // `toBlob` waits for the page to be idle, which can take seconds.
  return canvas.toDataURL("image/png");
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} element
 */
function paint(pen, element) {
  const style = getComputedStyle(element);
  if (style.display === "none") return;
  const { left, top, width, height } = element.getBoundingClientRect();
  pen.fillStyle = style.backgroundColor;
  pen.fillRect(left, top, width, height);
  const border = Number.parseFloat(style.borderTopWidth);
  if (border) {
    pen.lineWidth = border;
    pen.strokeStyle = style.borderTopColor;
    pen.strokeRect(left + border / 2, top + border / 2, width - border, height - border);
  }
  for (const child of element.childNodes) {
    if (child instanceof Element) paint(pen, child);
    else if (child instanceof Text) write(pen, child, style);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Text} node
 * @param {CSSStyleDeclaration} style
 */
function write(pen, node, style) {
  pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  pen.fillStyle = style.color;
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  // A mark, since older browsers' canvases have no `direction`.
  const opening = style.direction === "rtl" ? "\u202b" : "\u202a";
  for (const line of linesOf(node)) {
    const { left, top, width, height } = line.getBoundingClientRect();
    pen.fillText(`${opening}${line.toString()}\u202c`, left, top + height / 2, width + 1);
  }
}

/**
 * @param {Text} node
 * @returns {Range[]} One for each line on which it was laid out, without the spaces at its ends.
 */
function linesOf(node) {
  const lines = [];
  let bottom = -Infinity;
  for (const { 0: letter, index = 0 } of node.data.matchAll(/\S/gu)) {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const box = range.getBoundingClientRect();
    if (!lines.length || (box.width && box.top + box.height / 2 > bottom)) {
      lines.push(range);
      bottom = box.top + box.height * 0.75;
    } else lines[lines.length - 1].setEnd(node, index + letter.length);
  }
  return lines;
}
