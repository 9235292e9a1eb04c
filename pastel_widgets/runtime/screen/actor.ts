/** A node's element on one screen. The outer part holds its place; the body, its looks. */

import { element, setAttributes, setText, units } from "../dom";
import type { Round } from "../input/round";
import type { AnyNode, Keyframes, Pose } from "../protocol";
import { counterValue, Odometer } from "./counter";
import { dress } from "./dress";
import { animate, FADE_IN, FADE_OUT, loop } from "./motion";
import { Picture } from "./picture";
import type { Screen } from "./screen";

export class Actor {
  readonly outer = element("div", "p-node");
  readonly body = element("div", "p-body", this.outer);
  readonly picture = new Picture(this);
  children: Actor[] = [];
  /** Whether it shows, given its parents. */
  visible = false;
  /** CSS pixels to one of its children's units. */
  zoom = 1;
  onBoard = false;
  private dressed?: AnyNode;
  private hidden?: boolean;
  private posed: Pose | null = null;
  private parts = new Map<string, HTMLElement>();
  private odometer?: Odometer;
  private loop?: { key: string; animation: Animation };
  private farewell?: Animation;

  constructor(
    readonly screen: Screen,
    public node: AnyNode,
    public parent: Actor | undefined,
  ) {
    this.outer.classList.add(`p-${node.type}`);
    this.outer.dataset.id = node.id;
  }

  get interactive(): boolean {
    const { tap, drag, drops, type } = this.node;
    return !!(tap || drag || drops.length || type === "Mute");
  }

  /** Whether its children are placed by their centres, and not laid out. */
  get stacks(): boolean {
    return ["Board", "Sprite", "Group"].includes(this.node.type);
  }

  /** A child element of the body that is not a node. These come before the node's children. */
  part(className: string): HTMLElement {
    let part = this.parts.get(className);
    if (!part) {
      part = element("span", className);
      this.parts.set(className, part);
      this.body.insertBefore(part, this.body.querySelector(":scope > .p-node"));
    }
    return part;
  }

  /** Take on a node. `arriving` is true for the topmost of the nodes that are new. */
  update(node: AnyNode, arriving: boolean): void {
    const { outer, parent, screen } = this;
    const fresh = node !== this.dressed || node.type === "Mute";
    this.node = this.dressed = node;
    this.onBoard = parent?.node.type === "Board" || !!parent?.onBoard;
    if (fresh) dress(this, node);

    const hidden = node.hidden || node.appears_at > screen.stage.now || !this.conditionHolds();
    this.visible = !hidden && (parent?.visible ?? true);
    if (hidden !== this.hidden) this.hide(hidden, arriving);
    if (fresh || node.drag) {
      const held = screen.carrier.holds(this);
      this.pose(held ? node.drag?.lift : node.pressed ? node.pressed_pose : null);
      const mute = node.type === "Mute" ? screen.stage.speaker.muted : undefined;
      setAttributes(outer, { "aria-pressed": mute ?? (node.drag ? held : node.pressed) });
    }
    if (fresh || node.needs) outer.classList.toggle("p-dimmed", node.dimmed || this.unaffordable());
    if (node.type === "Counter" && (fresh || node.rate !== "0")) {
      this.odometer ??= new Odometer(this);
      this.odometer.show(node);
    }
    this.keepLooping();
  }

  /** All that can be read on it and on its children. */
  get words(): string[] {
    const { node } = this;
    const own = node.type === "Text" ? node.text : node.type === "Button" ? node.label : "";
    const children = this.children.flatMap((child) => (child.hidden ? [] : child.words));
    return [this.odometer?.words ?? own, ...children].filter(Boolean);
  }

  play(motion: Keyframes | undefined, fill?: FillMode): Animation | undefined {
    if (!motion || !this.screen.inView) return;
    const options = { unit: this.unit, opacity: this.node.opacity || 1, ...(fill && { fill }) };
    return this.picture.turnWith(motion, animate(this.outer, motion, options));
  }

  motion(key: string | null): Keyframes | undefined {
    return this.screen.stage.library.motions.get(key);
  }

  /** Fade out where it stands, without holding its place in the layout. */
  leave([left, top, width, height]: number[], gone: () => void): void {
    const { outer } = this;
    if (!outer.classList.contains("p-placed")) {
      const place = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
      outer.style.cssText += `position:absolute;margin:0;${place}`;
    }
    outer.inert = true;
    outer.ariaHidden = "true";
    outer.classList.add("p-leaving");
    const exit = this.motion(this.node.exit) ?? FADE_OUT;
    const farewell = this.hidden ? this.farewell : this.play(exit, "forwards");
    if (farewell?.playState === "running") farewell.onfinish = gone;
    else gone();
  }

  moveTo(x: number, y: number): void {
    this.outer.style.translate = `calc(${x} * var(--u) - 50%) calc(${y} * var(--u) - 50%)`;
  }

  followRound(round: Round): void {
    const { node } = this;
    if (node.type === "Timer") {
      const left = Math.ceil(node.seconds - Math.max(0, round.seconds) - 1e-6);
      setText(this.part("p-number"), String(Math.max(0, left)));
    } else if (node.slide) {
      this.moveTo(round.x, node.y);
    } else if (node.flight) {
      const { start, seconds, x, y } = node.flight;
      const share = (round.seconds - start) / seconds;
      const flying = share >= 0 && share <= 1;
      this.outer.classList.toggle("p-flying", flying);
      if (flying && !this.hidden) {
        this.moveTo(node.x + (x - node.x) * share, node.y + (y - node.y) * share);
      }
    }
  }

  get unit(): number {
    return this.onBoard ? 1 : this.screen.measures.unit;
  }

  private hide(hidden: boolean, arriving: boolean): void {
    const { node, outer } = this;
    const first = this.hidden === undefined;
    this.hidden = hidden;
    this.farewell?.cancel();
    if (!hidden) this.play(this.motion(node.enter) ?? (arriving || !first ? FADE_IN : undefined));
    else if (!first) this.farewell = this.play(this.motion(node.exit) ?? FADE_OUT, "forwards");
    const settle = () => outer.classList.toggle("p-hidden", this.hidden);
    if (hidden && this.farewell) this.farewell.onfinish = settle;
    else settle();
  }

  private conditionHolds(): boolean {
    const { when } = this.node;
    if (!when || !this.parent) return true;
    if (when === "wanted") return this.screen.carrier.wants(this.parent);
    return !!this.parent.node.pressed === (when === "pressed");
  }

  private unaffordable(): boolean {
    const { stage } = this.screen;
    const [id, amount] = this.node.needs ?? [];
    const counter = id ? stage.nodes.get(id) : undefined;
    return counter?.type === "Counter" && counterValue(counter, stage.now) < BigInt(amount ?? 0);
  }

  private pose(pose: Pose | null | undefined): void {
    if ((pose ?? null) === this.posed) return;
    this.posed = pose ?? null;
    const { style } = this.body;
    style.translate = pose?.y ? `0 ${units(pose.y)}` : "";
    style.scale = pose ? String(pose.scale) : "";
    style.rotate = pose?.angle ? `${pose.angle}deg` : "";
  }

  private keepLooping(): void {
    const key = this.visible && this.screen.lively ? this.node.loop : null;
    if (key === (this.loop?.key ?? null)) return;
    this.loop?.animation.cancel();
    this.loop = undefined;
    const motion = this.motion(key);
    if (!key || !motion) return;
    this.loop = {
      key,
      animation: this.picture.turnWith(motion, loop(this.body, motion, this.unit)),
    };
  }
}
