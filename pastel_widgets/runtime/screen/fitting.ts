/** The work that must wait for the layout. Measuring is slow, so each result is kept. */

import { setAttributes, units } from "../dom";
import type { Board, Text } from "../protocol";
import type { Actor } from "./actor";

const WIDE_GRID = 520;
const ANCHORS = { top: 0, center: 0.5, bottom: 1 };

/** What each actor was last fitted for. */
const fitted = new WeakMap<Actor, unknown[]>();

function needsFitting(actor: Actor, ...given: unknown[]): boolean {
  const same = fitted.get(actor)?.every((value, at) => value === given[at]);
  fitted.set(actor, given);
  return !same;
}

export function fit(actor: Actor): void {
  const { node, outer, body, parent, screen } = actor;
  const { resizes, measures } = screen;
  if (node.type === "Board") {
    const { width, height, anchor } = node;
    if (needsFitting(actor, resizes, width, height, anchor, node.fit)) fitBoard(actor, node);
  } else actor.zoom = (parent?.zoom ?? measures.unit) * node.scale;

  if (node.type === "Grid" && needsFitting(actor, resizes, node.columns, node.wide_columns)) {
    const wide = node.wide_columns && outer.clientWidth >= WIDE_GRID;
    body.style.setProperty("--columns", String(wide ? node.wide_columns : node.columns));
  } else if (node.type === "Text" && node.width && node.height) {
    const { text, size, width, height } = node;
    if (needsFitting(actor, text, size, width, height, actor.unit)) fitText(actor, node);
  }
  actor.picture.refresh();
  actor.children.forEach(fit);

  if ("scroll" in node && node.scroll) {
    // A keyboard can scroll only what it can focus.
    const unreachable = !body.querySelector("[tabindex]") && body.scrollHeight > body.clientHeight;
    setAttributes(body, { tabindex: unreachable ? 0 : null });
  }
}

function fitBoard(actor: Actor, { width, height, fit, anchor }: Board): void {
  const { clientWidth, clientHeight } = actor.outer;
  const zoom = Math[fit === "cover" ? "max" : "min"](clientWidth / width, clientHeight / height);
  const left = (clientWidth - width * zoom) / 2;
  const top = (clientHeight - height * zoom) * ANCHORS[anchor];
  actor.body.style.transform = `translate(${left}px,${top}px) scale(${zoom})`;
  actor.zoom = zoom || actor.zoom;
}

/** Shrinks text until it fits its box, and only then starts to break words. */
function fitText(actor: Actor, node: Text): void {
  const { outer } = actor;
  const words = actor.part("p-words");
  const overflows = () =>
    words.scrollWidth > outer.clientWidth + 1 || words.offsetHeight > outer.clientHeight + 1;
  Object.assign(words.style, { fontSize: "", overflowWrap: "normal" });
  for (let size = node.size; overflows() && size > 6; size *= 0.92) {
    if (size <= 12 && words.style.overflowWrap === "normal") words.style.overflowWrap = "anywhere";
    else words.style.fontSize = units(size * 0.92);
  }
}
