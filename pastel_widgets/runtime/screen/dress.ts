/** What each kind of node puts inside its element. */

import { element, setAttributes, setText, units } from "../dom";
import type { AnyNode, Column, Field, Grid, Row, Split, Text } from "../protocol";
import type { Actor } from "./actor";

const TYPING_PAUSE_MS = 400;

/** What all nodes have: a place, a size and a role. */
export function dress(actor: Actor, node: AnyNode): void {
  const { outer, parent, interactive } = actor;
  const placed = !!parent?.stacks;
  const sized = !["Board", "Dialog"].includes(node.type);
  outer.classList.toggle("p-placed", placed);
  outer.classList.toggle("p-grows", node.grow > 0);
  outer.classList.toggle("p-flight", !!node.flight);
  outer.classList.toggle("p-driven", !!(node.flight || node.slide));
  outer.classList.toggle("p-touchable", interactive);
  if (placed && !node.flight && !actor.screen.carrier.drags(actor)) actor.moveTo(node.x, node.y);
  Object.assign(outer.style, {
    width: sized ? units(node.width) : "",
    height: sized ? units(node.height) : "",
    flexGrow: node.grow || "",
    scale: node.scale === 1 ? "" : node.scale,
    rotate: node.angle ? `${node.angle}deg` : "",
    opacity: node.opacity === 1 ? "" : node.opacity,
  });
  const named = node.name && node.type !== "Field" ? node.name : null;
  const picture = ["Sprite", "Counter", "Viewfinder"].includes(node.type);
  setAttributes(outer, {
    role: interactive ? "button" : named && (picture ? "img" : "group"),
    tabindex: interactive ? 0 : null,
    "aria-label": named,
  });
  actor.picture.look = dressKind(actor, node);
}

/** A button's name holds its visible words, such as a price, for those who listen or dictate. */
export function announce({ outer, words: parts, node: { name } }: Actor): void {
  const words = parts.join(" ").trim();
  const told = name.toLowerCase().includes(words.toLowerCase());
  const label = told ? name : words.startsWith(name) ? words : `${name}: ${words}`;
  setAttributes(outer, { "aria-label": label, "data-name": name });
}

/** Returns the look that the node shows, if any, with its width in units. */
function dressKind(actor: Actor, node: AnyNode): [string | null, number] | undefined {
  const { outer, body } = actor;
  const style = body.style;
  if ("color" in node) style.setProperty("--color", node.color || "initial");
  if ("size" in node) style.fontSize = units(node.size);
  switch (node.type) {
    case "Root":
      style.setProperty("--sky", [...node.sky, ...(node.sky.length < 2 ? node.sky : [])].join());
      actor.part("p-sky").classList.toggle("p-drifts", node.sky_drifts);
      return;
    case "Sprite":
      return [node.look, node.width];
    case "Board":
      Object.assign(style, { width: `${node.width}px`, height: `${node.height}px` });
      outer.style.setProperty("--shape", `${node.width} / ${node.height}`);
      outer.dataset.fit = node.fit;
      return;
    case "Column":
    case "Row":
    case "Split":
    case "Grid":
      return dressBox(actor, node);
    case "Dialog":
      style.width = units(node.width);
      setAttributes(outer, { role: "dialog", "aria-modal": true });
      return;
    case "Text":
      return dressText(actor, node);
    case "Button":
      outer.classList.toggle("p-round", !node.label && !node.children.length);
      outer.classList.toggle("p-stacked", node.stacked);
      setText(actor.part("p-label"), node.label);
      return [node.art, node.size * (node.stacked ? 2.6 : 1.5)];
    case "Mute":
      outer.classList.add("p-Button", "p-round");
      return [actor.screen.stage.speaker.muted ? node.off : node.on, 27];
    case "Counter":
      body.classList.toggle("p-pill", node.pill);
      return [node.art, node.size * 1.35];
    case "Timer":
      body.classList.add("p-pill");
      setAttributes(outer, { role: "timer" });
      return [node.art, 24];
    case "Bar":
      actor.part("p-fill").style.translate = `${Math.min(1, node.value / node.most) * 100 - 100}%`;
      setAttributes(outer, {
        role: "meter",
        "aria-label": node.name || "Progress",
        "aria-valuenow": node.value,
        "aria-valuemin": 0,
        "aria-valuemax": node.most,
      });
      return;
    case "Field":
      return dressField(actor, node);
  }
}

function dressBox({ outer, body }: Actor, node: Column | Row | Split | Grid): undefined {
  const flex = (place: string) => (["start", "end"].includes(place) ? `flex-${place}` : place);
  for (const look of ["panel", "pill", "well"])
    body.classList.toggle(`p-${look}`, node.look === look);
  Object.assign(body.style, {
    gap: units(node.gap),
    padding: node.padding === null ? "" : units(node.padding) || "0",
    alignItems: flex(node.align),
    justifyContent: node.scroll ? "" : flex(node.justify),
    flexWrap: node.type === "Row" && node.wrap ? "wrap" : "",
  });
  outer.style.maxWidth = units(node.max_width);
  outer.classList.toggle("p-limited", node.max_width > 0);
  outer.classList.toggle("p-scroll", node.scroll);
  if (node.type === "Split")
    outer.style.setProperty("--tallest", units(node.wide_height) || "none");
  outer.classList.toggle("p-across", node.type === "Split" && node.across);
}

function dressText(actor: Actor, node: Text): undefined {
  const { outer, body } = actor;
  const words = actor.part("p-words");
  setText(words, node.text);
  words.dir = "auto";
  body.style.textAlign = node.align;
  body.style.setProperty("--outline", node.outline || "initial");
  outer.classList.toggle("p-bold", node.bold);
  outer.classList.toggle("p-outlined", !!node.outline);
  outer.classList.toggle("p-selectable", node.selectable);
  setAttributes(outer, { "aria-live": node.live ? "polite" : null });
}

function dressField(actor: Actor, node: Field): undefined {
  const { stage } = actor.screen;
  let input = actor.body.querySelector<HTMLInputElement | HTMLTextAreaElement>(".p-input");
  if (!input) {
    const made = element(node.lines > 1 ? "textarea" : "input", "p-input", actor.body);
    let pause = 0;
    const commit = () => {
      clearTimeout(pause);
      actor.screen.commitTyping = undefined;
      const text = made.value.toWellFormed(); // A length limit can cut an emoji in half.
      stage.nodes.guess(stage.touch({ node: node.id, gesture: "text", text }), node.id, () => ({
        text,
      }));
    };
    made.addEventListener("input", () => {
      if (actor.screen.commitTyping !== commit) actor.screen.commitTyping?.();
      clearTimeout(pause);
      actor.screen.commitTyping = commit;
      pause = setTimeout(commit, TYPING_PAUSE_MS);
    });
    input = made;
  }
  const { placeholder, lines: rows, max_length: maxlength } = node;
  const name = node.name || placeholder;
  setAttributes(input, { "aria-label": name, placeholder, maxlength, dir: "auto" });
  setAttributes(input, { rows: rows > 1 ? rows : null, autocomplete: "off", spellcheck: false });
  if (!actor.screen.commitTyping && input.value !== node.text) input.value = node.text;
}
