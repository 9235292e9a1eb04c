/** A node's element on one screen. The outer part holds its place; the body, its looks. */

import { counterValue, readable } from "./amounts";
import { element, setAttributes, setText, units } from "./dom";
import { dress, fitText } from "./dress";
import { animate, calm, FADE_IN, FADE_OUT, sample } from "./motion";
import { Painter } from "./painter";
import type { AnyNode, Board, Counter, Keyframes, Pose } from "./protocol";
import type { Round } from "./round";
import type { Screen } from "./screen";

const ROLL_MS = 350;
const WIDE_GRID = 520;
const LIFT = 1.1;
const ANCHORS = { top: 0, center: 0.5, bottom: 1 };

export class Actor {
  readonly outer = element("div", "p-node");
  readonly body = element("div", "p-body", this.outer);
  children: Actor[] = [];
  /** Whether it shows, given its parents. */
  visible = false;
  /** CSS pixels to one of its children's units. */
  zoom = 1;
  onBoard = false;
  private dressed?: AnyNode;
  private hidden?: boolean;
  private parts = new Map<string, HTMLElement>();
  private look?: [string | null, number];
  private painter?: Painter;
  private loop?: { key: string; animation: Animation };
  private farewell?: Animation;
  private turning?: { motion: Keyframes; animation: Animation };
  private roll?: { from: bigint; to: bigint; began: number };
  private fitted = "";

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

  /** A child element of the body that is not a node. These come before the node's children. */
  part(className: string): HTMLElement {
    let part = this.parts.get(className);
    if (!part) {
      part = element("span", className);
      this.parts.set(className, part);
      this.body.prepend(part);
    }
    return part;
  }

  /** Take on a node. `arriving` is true for the topmost of the nodes that are new. */
  update(node: AnyNode, arriving: boolean): void {
    const { outer, parent, screen } = this;
    this.node = node;
    this.onBoard = parent?.node.type === "Board" || !!parent?.onBoard;
    if (node !== this.dressed || node.type === "Mute") this.dress(node);

    const hidden = node.hidden || node.appears_at > screen.stage.now || !this.conditionHolds();
    this.visible = !hidden && (parent?.visible ?? true);
    if (hidden !== this.hidden) {
      const first = this.hidden === undefined;
      this.hidden = hidden;
      this.farewell?.cancel();
      if (!hidden) this.play(this.motion(node.enter) ?? (arriving || !first ? FADE_IN : undefined));
      else if (!first) this.farewell = this.play(this.motion(node.exit) ?? FADE_OUT, "forwards");
      const settle = () => outer.classList.toggle("p-hidden", this.hidden);
      if (hidden && this.farewell) this.farewell.onfinish = settle;
      else settle();
    }
    const held = screen.carrier.holds(this);
    this.pose(held ? node.drag?.lift : node.pressed ? node.pressed_pose : null);
    outer.classList.toggle("p-dimmed", node.dimmed || this.unaffordable());
    const mute = node.type === "Mute" ? screen.stage.speaker.muted : undefined;
    setAttributes(outer, { "aria-pressed": mute ?? (node.drag ? held : node.pressed) });
    if (node.type === "Counter") this.count(node);
    this.keepLooping();
  }

  /** The work that needs the layout to be known. */
  settle(): void {
    const { node, outer, body, screen } = this;
    const zoom = this.parent?.zoom ?? screen.measures.unit;
    this.zoom = node.type === "Board" ? this.fitBoard(node) : zoom * node.scale;
    if (node.type === "Grid") {
      const wide = node.wide_columns && outer.clientWidth >= WIDE_GRID;
      body.style.setProperty("--columns", String(wide ? node.wide_columns : node.columns));
    } else if (node.type === "Text" && node.width && node.height) {
      const fit = [node.text, node.size, node.width, node.height, this.unit].join();
      if (fit !== this.fitted) fitText(this, node);
      this.fitted = fit;
    }
    if ("scroll" in node && node.scroll) {
      // A keyboard can scroll only what it can focus.
      const text = body.scrollHeight > body.clientHeight && !body.querySelector("[tabindex]");
      setAttributes(body, { tabindex: text ? 0 : null });
    }
    if (!this.turning) this.paint();
    for (const child of this.children) child.settle();
    if (this.interactive && node.name) this.announce(node.name);
  }

  play(motion: Keyframes | undefined, fill?: FillMode): Animation | undefined {
    if (!motion || !this.screen.inView) return;
    const options = { unit: this.unit, opacity: this.node.opacity || 1, ...(fill && { fill }) };
    return this.turnWith(motion, animate(this.outer, motion, options));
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
      setText(this.number, String(Math.max(0, left)));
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

  private get unit(): number {
    return this.onBoard ? 1 : this.screen.measures.unit;
  }

  private get number(): HTMLElement {
    return this.parts.get("p-number") ?? this.body.appendChild(this.part("p-number"));
  }

  private dress(node: AnyNode): void {
    const { outer, parent } = this;
    const placed = !!parent && ["Board", "Sprite", "Group"].includes(parent.node.type);
    const sized = !["Board", "Dialog"].includes(node.type);
    this.dressed = node;
    outer.classList.toggle("p-placed", placed);
    outer.classList.toggle("p-grows", node.grow > 0);
    outer.classList.toggle("p-flight", !!node.flight);
    outer.classList.toggle("p-driven", !!(node.flight || node.slide));
    outer.classList.toggle("p-touchable", this.interactive);
    if (placed && !node.flight && !this.screen.carrier.drags(this)) this.moveTo(node.x, node.y);
    Object.assign(outer.style, {
      width: sized ? units(node.width) : "",
      height: sized ? units(node.height) : "",
      flexGrow: node.grow || "",
      scale: node.scale === 1 ? "" : node.scale,
      rotate: node.angle ? `${node.angle}deg` : "",
      opacity: node.opacity === 1 ? "" : node.opacity,
    });
    const named = node.name && node.type !== "Field" ? node.name : null;
    const passive =
      named && (["Sprite", "Counter", "Viewfinder"].includes(node.type) ? "img" : "group");
    setAttributes(outer, {
      role: this.interactive ? "button" : passive,
      tabindex: this.interactive ? 0 : null,
      "aria-label": named,
    });
    this.look = dress(this, node);
  }

  /** A button's name holds its visible words, such as a price, for those who listen or dictate. */
  private announce(name: string): void {
    const parts = this.body.querySelectorAll(".p-label, .p-words, .p-number");
    const shown = [...parts].filter((part) => !part.closest(".p-hidden, .p-leaving"));
    const words = shown
      .map((part) => part.textContent)
      .join(" ")
      .trim();
    const told = name.toLowerCase().includes(words.toLowerCase());
    const label = told ? name : words.startsWith(name) ? words : `${name}: ${words}`;
    setAttributes(this.outer, { "aria-label": label, "data-name": name });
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
    const counter = id ? stage.node(id) : undefined;
    return counter?.type === "Counter" && counterValue(counter, stage.now) < BigInt(amount ?? 0);
  }

  private pose(pose: Pose | null | undefined): void {
    const { style } = this.body;
    style.translate = pose?.y ? `0 ${units(pose.y)}` : "";
    style.scale = pose ? String(pose.scale) : "";
    style.rotate = pose?.angle ? `${pose.angle}deg` : "";
  }

  private keepLooping(): void {
    const moving = this.visible && this.screen.inView && !document.hidden && !calm();
    const key = moving ? this.node.loop : null;
    if (key === (this.loop?.key ?? null)) return;
    this.loop?.animation.cancel();
    this.loop = undefined;
    const motion = this.motion(key);
    if (!key || !motion) return;
    const animation = animate(this.body, motion, { unit: this.unit, iterations: Infinity });
    this.loop = { key, animation: this.turnWith(motion, animation) };
  }

  /** A model that spins or tips is rendered afresh for each frame of the motion. */
  private turnWith(motion: Keyframes, animation: Animation): Animation {
    if (!(motion.tracks.spin || motion.tracks.tip) || calm()) return animation;
    const turning = { motion, animation };
    this.turning = turning;
    const frame = () => {
      if (this.turning !== turning) return;
      if (animation.playState === "running" && this.outer.isConnected) requestAnimationFrame(frame);
      else this.turning = undefined;
      this.paint();
    };
    requestAnimationFrame(frame);
    return animation;
  }

  private paint(): void {
    const [look, width = 0] = this.look ?? [];
    if (!look) {
      this.painter?.canvas.remove();
      this.painter = undefined;
      return;
    }
    if (!this.painter) {
      this.painter = new Painter(element("canvas", "p-picture"));
      this.body.prepend(this.painter.canvas);
    }
    const { node, turning, screen } = this;
    if (node.type !== "Sprite") this.painter.canvas.style.width = units(width);
    const share = turning?.animation.effect?.getComputedTiming().progress ?? 0;
    const turn = turning && {
      spin: sample(turning.motion, "spin", share),
      tip: sample(turning.motion, "tip", share),
    };
    const lifts = [node, this.parent?.node].some((each) => each?.drag || each?.pressed_pose);
    const pixels = width * this.zoom * screen.measures.ratio * (lifts ? LIFT : 1);
    this.painter.paint(screen.stage.library, look, pixels, turn);
  }

  private fitBoard({ width, height, fit, anchor }: Board): number {
    const { clientWidth, clientHeight } = this.outer;
    const zoom = Math[fit === "cover" ? "max" : "min"](clientWidth / width, clientHeight / height);
    const left = (clientWidth - width * zoom) / 2;
    const top = (clientHeight - height * zoom) * ANCHORS[anchor];
    this.body.style.transform = `translate(${left}px,${top}px) scale(${zoom})`;
    return zoom || this.zoom;
  }

  private count(counter: Counter): void {
    const to = counterValue(counter, this.screen.stage.now);
    const show = () => {
      if (!this.roll || this.node.type !== "Counter") return;
      const { from, to, began } = this.roll;
      const share = Math.min(1, (performance.now() - began) / ROLL_MS);
      const value = from + ((to - from) * BigInt(Math.ceil(share * 100))) / 100n;
      setText(this.number, this.node.text.replace("{}", readable(value)));
      if (value !== to) requestAnimationFrame(show);
    };
    if (to !== this.roll?.to) {
      // Only a change that Python made rolls; the steady rise by `rate` just ticks.
      const ticked = !this.roll || to - this.roll.to === BigInt(counter.rate);
      const from = ticked || calm() || !this.screen.inView ? to : (this.roll?.to ?? to);
      this.roll = { from, to, began: performance.now() };
    }
    show();
    const label = counter.name && `${counter.name}: ${counter.text.replace("{}", readable(to))}`;
    setAttributes(this.outer, { "aria-label": label, "data-value": to });
  }
}
