/** Paints the stage's elements onto one canvas. It knows only the styles that the stage uses. */

type Pen = CanvasRenderingContext2D;

const UNSEEN = ".p-hidden, .p-flight:not(.p-flying), .p-label:empty";
/** These have no background, border or edge to clip to. */
const BARE = ".p-node:not(.p-Dialog, .p-Board), :is(.p-Sprite, .p-Group, .p-Text) > .p-body";

export function paintElement(
  subject: HTMLElement,
  canvas: HTMLCanvasElement,
  longestSide: number,
  leaveOut: string,
): HTMLCanvasElement {
  const scale = longestSide / Math.max(subject.offsetWidth, subject.offsetHeight);
  // Video encoders want even sizes.
  const even = (length: number) => Math.round((length * scale) / 2) * 2;
  const [width, height] = [even(subject.offsetWidth), even(subject.offsetHeight)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d") as Pen;
  pen.setTransform(width / subject.offsetWidth, 0, 0, height / subject.offsetHeight, 0, 0);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, subject.offsetWidth, subject.offsetHeight);
  paintChildren(pen, subject, leaveOut ? `${UNSEEN}, ${leaveOut}` : UNSEEN);
  return canvas;
}

function paintChildren(pen: Pen, parent: HTMLElement, leaveOut: string): void {
  if (!parent.firstElementChild) return;
  const children = ([...parent.children] as HTMLElement[]).flatMap((child) => {
    if (child.matches(leaveOut)) return [];
    const style = getComputedStyle(child);
    return style.opacity === "0" ? [] : { child, style, depth: Number(style.zIndex) || 0 };
  });
  const [left, top] = [parent.clientLeft - parent.scrollLeft, parent.clientTop - parent.scrollTop];
  for (const { child, style } of children.sort((a, b) => a.depth - b.depth)) {
    pen.save();
    // Offsets count from the nearest positioned ancestor.
    if (child.offsetParent !== parent) pen.translate(-parent.offsetLeft, -parent.offsetTop);
    pen.translate(child.offsetLeft + left, child.offsetTop + top);
    paint(pen, child, style, leaveOut);
    pen.restore();
  }
}

/** Reading styles takes most of the time, so each kind of element reads only those it can have. */
function paint(pen: Pen, target: HTMLElement, style: CSSStyleDeclaration, leaveOut: string): void {
  const { offsetWidth: width, offsetHeight: height } = target;
  if (target instanceof HTMLCanvasElement) {
    if (target.width) pen.drawImage(target, 0, 0, width, height);
    return;
  }
  transform(pen, style, width, height);
  pen.globalAlpha *= Number(style.opacity);
  if (!target.matches(BARE)) paintBox(pen, target, style, width, height);
  paintChildren(pen, target, leaveOut);
  if (target.lastChild instanceof Text) write(pen, target.lastChild.data, style, width, height);
}

function paintBox(
  pen: Pen,
  target: HTMLElement,
  style: CSSStyleDeclaration,
  width: number,
  height: number,
): void {
  const radius = length(style.borderTopLeftRadius, width);
  const outline = (top: number) => {
    pen.beginPath();
    pen.roundRect(0, top, width, height, radius);
  };
  if (target.matches(".p-Button > .p-body")) {
    outline(height * 0.08);
    pen.fillStyle = "#7a2a6240";
    pen.fill();
  }
  outline(0);
  pen.fillStyle = target.matches(".p-sky") ? sky(pen, style, height) : style.backgroundColor;
  pen.fill();
  if (style.borderTopStyle !== "none") {
    pen.lineWidth = Number.parseFloat(style.borderTopWidth);
    pen.strokeStyle = style.borderTopColor;
    pen.stroke();
  }
  if (style.overflowY !== "visible") pen.clip();
}

function transform(pen: Pen, style: CSSStyleDeclaration, width: number, height: number): void {
  const { translate, rotate, scale, transform } = style;
  const [x = "", y = ""] = translate.match(/calc\([^)]*\)|\S+/g) ?? [];
  if (translate !== "none") pen.translate(length(x, width), length(y, height));
  if (rotate === "none" && scale === "none" && transform === "none") return;
  const [originX = 0, originY = 0] = style.transformOrigin.split(" ").map(Number.parseFloat);
  pen.translate(originX, originY);
  pen.rotate(((Number.parseFloat(rotate) || 0) * Math.PI) / 180);
  if (scale !== "none") pen.scale(Number.parseFloat(scale), Number.parseFloat(scale));
  const { a, b, c, d, e, f } = new DOMMatrix(transform);
  pen.transform(a, b, c, d, e, f);
  pen.translate(-originX, -originY);
}

/** A computed length, such as "3px" or "calc(-50% + 3px)", in pixels. */
function length(text: string, whole: number): number {
  const terms = text.replaceAll("- ", "-").matchAll(/(-?[\d.]+(?:e-?\d+)?)(px|%)/g);
  return [...terms].reduce(
    (sum, [, n, unit]) => sum + Number(n) * (unit === "%" ? whole / 100 : 1),
    0,
  );
}

function sky(pen: Pen, style: CSSStyleDeclaration, height: number): CanvasGradient {
  const colors = style.backgroundImage.match(/rgba?\([^)]*\)/g) ?? [];
  const gradient = pen.createLinearGradient(0, 0, 0, height);
  for (const [at, color] of colors.entries())
    gradient.addColorStop(at / (colors.length - 1), color);
  return gradient;
}

function write(
  pen: Pen,
  text: string,
  style: CSSStyleDeclaration,
  width: number,
  height: number,
): void {
  const size = Number.parseFloat(style.fontSize);
  pen.font = `${style.fontWeight} ${size}px ${style.fontFamily}`;
  Object.assign(pen, { wordSpacing: style.wordSpacing, lineJoin: "round", textBaseline: "middle" });
  const single = style.whiteSpace === "nowrap" || height < size * 1.8;
  const lines = single ? [text] : text.split("\n").flatMap((line) => wrap(pen, line, width));
  const align = style.display === "flex" ? "end" : style.textAlign;
  pen.textAlign = align === "start" || align === "end" ? align : "center";
  const x = { start: 0, end: width - length(style.paddingRight, width) }[align] ?? width / 2;
  pen.fillStyle = style.color;
  pen.strokeStyle = style.webkitTextStrokeColor;
  const outline = Number.parseFloat(style.webkitTextStrokeWidth);
  pen.lineWidth = outline;
  lines.forEach((line, at) => {
    const y = height / 2 + (at - (lines.length - 1) / 2 + 0.04) * size * 1.15;
    if (outline) pen.strokeText(line, x, y, width);
    pen.fillText(line, x, y, width);
  });
}

function wrap(pen: Pen, text: string, width: number): string[] {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (lines.at(-1) && pen.measureText(longer).width > width + 1) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}
