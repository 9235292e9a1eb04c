/** Small conveniences for building elements. */

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  parent?: Element,
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  parent?.append(made);
  return made;
}

/** A length in layout units, or in board units on a board. Zero means that none was given. */
export const units = (length: number): string => (length ? `calc(${length} * var(--u))` : "");

export function setAttributes(target: Element, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === null || value === undefined || value === "") target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function centre(target: Element): [number, number] {
  const { left, top, width, height } = target.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

export function download(filename: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function chooseFile(accept: string, chosen: (file: File) => unknown): void {
  const chooser = Object.assign(element("input", ""), { type: "file", accept });
  chooser.onchange = () => chooser.files?.[0] && chosen(chooser.files[0]);
  chooser.click();
}

/** A running animation would keep a removed element alive for good. */
export function discard(target: Element): void {
  for (const animation of target.getAnimations({ subtree: true })) animation.cancel();
  target.remove();
}
