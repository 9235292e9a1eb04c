/** One view of a stage: keeps a tree of elements in step with the scene. */

import { discard, element, setAttributes, setText } from "../dom";
import { Carrier } from "../input/carrier";
import { listenToKeys } from "../input/keys";
import { listenToPointers } from "../input/pointers";
import { clamp } from "../numbers";
import type { AnyNode, Screen as Measures } from "../protocol";
import type { Stage } from "../stage";
import { Actor } from "./actor";
import { announce } from "./dress";
import { Effects } from "./effects";
import { fit } from "./fitting";
import { calm } from "./motion";

export class Screen {
  readonly root = element("div", "pastel");
  readonly actors = new Map<string, Actor>();
  readonly carrier = new Carrier(this);
  readonly effects: Effects;
  measures: Measures = { type: "Screen", width: 0, height: 0, ratio: 1, unit: 1 };
  inView = false;
  /** Whether loops play. */
  lively = false;
  /** How many times the screen, or a board or a grid on it, has changed size. */
  resizes = 0;
  /** Set while a field holds typing that Python has not been sent. */
  commitTyping?: () => void;
  private top?: Actor;
  private status = element("div", "p-status", this.root);
  private alarm = 0;
  private life = new AbortController();
  private sizes = new ResizeObserver(() => this.resized());
  private sight = new IntersectionObserver((entries) => {
    this.inView = !!entries.at(-1)?.isIntersecting;
    this.stage.wakefulness.update();
  });

  constructor(
    readonly stage: Stage,
    host: HTMLElement,
  ) {
    const { root } = this;
    this.effects = new Effects(this);
    this.status.role = "status";
    // Keeps JupyterLab's shortcuts, such as A and D, away from the keys that the games use.
    setAttributes(root, { tabindex: -1, "data-lm-suppress-shortcuts": true, translate: "no" });
    root.classList.toggle("p-fullscreen", stage.fullscreen);
    // ipywebrtc's WidgetStream films the first element in a view that has this method.
    Object.assign(root, { captureStream: async () => (await stage.cameraLoaded).stream() });
    host.append(root);
    listenToPointers(this, this.life.signal);
    listenToKeys(this, this.life.signal);
    this.sizes.observe(root);
    this.sight.observe(root);
    stage.screens.add(this);
    this.draw();
  }

  draw(): void {
    const { stage, root } = this;
    const offline = !stage.model.widget_manager.kernel && !stage.root;
    const news = stage.lifeline.trouble || (stage.inbox.slow ? "Loading…" : "");
    setText(this.status, offline ? "Run this cell to play." : news);
    root.classList.toggle("p-asleep", !this.inView || document.hidden);
    this.lively = this.inView && !document.hidden && !calm();
    clearTimeout(this.alarm);
    if (!stage.root || !this.measures.width) return;

    // Read first: a node that falls due during this drawing must still get its alarm.
    const { now } = stage;
    const focused = root.contains(document.activeElement);
    if (root.dataset.pastelGame !== stage.root.game) this.changeGame(stage.root.game);
    this.carrier.check();
    this.dismissAbsent();
    this.top = this.visit(stage.root, undefined, true);
    if (!this.top.outer.parentElement) root.prepend(this.top.outer);
    const dialog = this.top.children.find(({ node }) => node.type === "Dialog");
    for (const child of this.top.children) child.outer.inert = !!dialog && child !== dialog;
    fit(this.top);
    const lost =
      !root.contains(document.activeElement) || document.activeElement?.closest("[inert]");
    if ((focused || stage.fullscreen) && lost) root.focus({ preventScroll: true });
    root.dataset.ready = "";
    if (this.inView && !document.hidden) this.setAlarm(now);
  }

  /** The actors that a player can use now. */
  usable(): Actor[] {
    const usable = (actor: Actor): Actor[] =>
      actor.visible && !actor.outer.inert
        ? [...(actor.interactive ? [actor] : []), ...actor.children.flatMap(usable)]
        : [];
    return this.top ? usable(this.top) : [];
  }

  close(): void {
    this.life.abort();
    this.sizes.disconnect();
    this.sight.disconnect();
    clearTimeout(this.alarm);
    discard(this.root);
    if (this.stage.screens.delete(this)) this.stage.wakefulness.update();
  }

  private resized(): void {
    const { clientWidth: width, clientHeight: height } = this.root;
    if (!width || !height) return;
    const { measures } = this;
    this.resizes += 1;
    if (width === measures.width && height === measures.height) {
      if (this.top) fit(this.top);
      return;
    }
    const wide = width > height * 1.1;
    const scale = wide ? Math.min(width / 780, height / 620) : Math.min(width / 390, height / 720);
    const unit = clamp(scale, 0.8, 2);
    this.measures = { type: "Screen", width, height, ratio: Math.min(3, devicePixelRatio), unit };
    this.root.style.setProperty("--u", `${unit}px`);
    this.root.classList.toggle("p-wide", wide);
    this.stage.measured(this);
    this.stage.redraw();
  }

  private changeGame(game: string): void {
    if (this.top) this.dismiss([this.top]);
    this.actors.clear();
    this.root.dataset.pastelGame = game;
  }

  private visit(node: AnyNode, parent: Actor | undefined, parentIsOld: boolean): Actor {
    const known = this.actors.get(node.id);
    const actor = known ?? new Actor(this, node, parent);
    this.actors.set(node.id, actor);
    if (!known && ["Board", "Grid"].includes(node.type)) this.sizes.observe(actor.outer);
    actor.parent = parent;
    actor.update(node, !known && parentIsOld);
    const before = actor.children;
    actor.children = [];
    for (const id of "children" in node ? node.children : []) {
      const child = this.stage.nodes.get(id);
      if (child) actor.children.push(this.visit(child, actor, !!known));
    }
    if (actor.children.some((child, at) => child !== before[at])) arrange(actor, before);
    if (actor.interactive && node.name) announce(actor);
    return actor;
  }

  /** A node keeps its element only while it keeps its kind and its parent. */
  private dismissAbsent(): void {
    const absent: Actor[] = [];
    const look = (actor: Actor) => {
      if (!actor.children.length) return;
      const now = this.stage.nodes.get(actor.node.id);
      const ids = now !== actor.node && new Set(now && "children" in now ? now.children : []);
      actor.children = actor.children.filter((child) => {
        const { id, type } = child.node;
        const stays = (!ids || ids.has(id)) && this.stage.nodes.get(id)?.type === type;
        if (stays) look(child);
        else absent.push(child);
        return stays;
      });
    };
    const top = this.actors.get("root");
    if (top) look(top);
    this.dismiss(absent);
  }

  private dismiss(leaving: Actor[]): void {
    const forget = (actor: Actor) => {
      this.actors.delete(actor.node.id);
      this.effects.remember(actor);
      this.sizes.unobserve(actor.outer);
      actor.children.forEach(forget);
    };
    leaving.forEach(forget);
    const places = leaving.map(({ outer: o }) => [
      o.offsetLeft,
      o.offsetTop,
      o.offsetWidth,
      o.offsetHeight,
    ]);
    leaving.forEach((actor, at) => {
      actor.leave(places[at] ?? [], () => discard(actor.outer));
    });
  }

  /** Draw again when a counter ticks or a node is due. Until then, nothing runs. */
  private setAlarm(now: number): void {
    let due = Infinity;
    for (const { node } of this.actors.values()) {
      if (node.appears_at > now) due = Math.min(due, node.appears_at);
      if (node.type === "Counter" && node.rate !== "0") {
        due = Math.min(due, node.since + Math.floor(now - node.since) + 1);
      }
    }
    if (due === Infinity) return;
    this.alarm = setTimeout(() => this.draw(), Math.min(60_000, (due - now) * 1000 + 2));
  }
}

/** Moving an element ends its transitions and drops its focus, so as few as possible move. */
function arrange({ body, children, stacks }: Actor, before: Actor[]): void {
  const inOrder = children
    .filter((child) => before.includes(child))
    .every((c, at) => c === before[at]);
  let next: Element | null = null;
  for (let at = children.length - 1; at >= 0; at--) {
    const { outer } = children[at] as Actor;
    if (stacks) outer.style.zIndex = String(at);
    if (!outer.parentElement || !(inOrder || stacks)) body.insertBefore(outer, next);
    next = outer;
  }
}
