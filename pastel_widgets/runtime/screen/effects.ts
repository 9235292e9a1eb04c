/** Particles, floating words and messages, on a layer over the scene. */

import { centre, element, units } from "../dom";
import { clamp } from "../numbers";
import type { AnyEffect, Burst, Float } from "../protocol";
import type { Actor } from "./actor";
import { readable } from "./counter";
import { calm } from "./motion";
import { Painter } from "./painter";
import type { Screen } from "./screen";

const MAX_PARTICLES = 160;
const between = (low: number, high: number) => low + Math.random() * (high - low);

export class Effects {
  private readonly layer: HTMLElement;
  private readonly toasts: HTMLElement;
  /** Where nodes were when they left, since an effect often marks the spot. */
  private departed = new Map<string, [number, number]>();

  constructor(private readonly screen: Screen) {
    this.layer = element("div", "p-effects", screen.root);
    this.layer.ariaHidden = "true";
    this.toasts = element("div", "p-toasts", screen.root);
    this.toasts.role = "status";
  }

  remember({ node, outer }: Actor): void {
    if (this.departed.size > 500) this.departed.clear();
    this.departed.set(node.id, centre(outer));
  }

  play(effect: AnyEffect, touched: string): void {
    if (!this.screen.inView) return;
    if (effect.type === "Animate") {
      const actor = this.screen.actors.get(effect.node || touched);
      actor?.play(actor.motion(effect.motion));
    } else if (effect.type === "Burst") this.burst(effect, this.place(effect.node || touched));
    else if (effect.type === "Float") this.float(effect, this.place(effect.node || touched));
    else if (effect.type === "Copy") copy(effect.text, this.screen.root);
    else if (effect.type === "Say") this.say(effect.text, effect.art);
  }

  say(text: string, art: string | null = null): void {
    const toast = element("div", "p-toast");
    this.toasts.replaceChildren(toast);
    this.picture(art, 30, toast);
    element("span", "", toast).textContent = text;
    const duration = 1800 + text.length * 45;
    const away = { opacity: 0, transform: calm() ? "none" : "translateY(-30%) scale(.92)" };
    const here = (offset: number) => ({ opacity: 1, transform: "none", offset });
    fleeting(toast, [away, here(180 / duration), here(1 - 250 / duration), away], { duration });
  }

  private place(id: string): [number, number] {
    const { actors, root, measures } = this.screen;
    const actor = actors.get(id);
    const [x, y] = actor ? centre(actor.outer) : (this.departed.get(id) ?? centre(root));
    const { left, top } = root.getBoundingClientRect();
    return [clamp(x - left, 0, measures.width), clamp(y - top, 0, measures.height)];
  }

  private picture(art: string | null, size: number, parent: HTMLElement): void {
    if (!art) return;
    const { stage, measures } = this.screen;
    const canvas = element("canvas", "p-picture", parent);
    canvas.style.width = units(size);
    new Painter(canvas).paint(stage.library, art, size * measures.unit * measures.ratio);
  }

  private float({ text, amount, art, color }: Float, [x, y]: [number, number]): void {
    const { width, unit } = this.screen.measures;
    const words = element("div", "p-float", this.layer);
    this.picture(art, 28, words);
    words.append(amount === null ? text : text.replace("{}", readable(BigInt(amount))));
    const half = words.offsetWidth / 2;
    const [left, top] = [clamp(x, half + 4, width - half - 4), Math.max(y, 84 * unit)];
    Object.assign(words.style, { color, left: `${left}px`, top: `${top}px` });
    const at = (offset: number, rise: number, scale: number, opacity: number) => {
      const transform = calm() ? "none" : `translateY(${-rise * unit}px) scale(${scale})`;
      return { offset, opacity, transform, easing: "ease-out" };
    };
    const frames = [at(0, 0, 0.5, 0), at(0.14, 22, 1.12, 1), at(0.7, 50, 1, 1), at(1, 64, 0.95, 0)];
    fleeting(words, frames, { duration: 1250 });
  }

  private burst({ count, art, colors, size, spread, rain }: Burst, origin: [number, number]): void {
    if (calm()) return;
    const { width, height, unit } = this.screen.measures;
    const room = Math.min(count, MAX_PARTICLES - this.layer.childElementCount);
    for (let made = 0; made < room; made++) {
      const particle = element("div", "p-particle", this.layer);
      this.picture(art, size, particle);
      if (!art) {
        const [background, borderRadius] = [colors[made % colors.length], made % 3 ? "20%" : "50%"];
        const shape = { width: units(size), height: units(size * (made % 3 ? 0.55 : 1)) };
        Object.assign(particle.style, shape, { background, borderRadius });
      }
      const [x, y] = rain ? [between(0, width), -30] : origin;
      const [angle, reach] = [(made / room + between(0, 0.08)) * 2 * Math.PI, between(0.5, 1.1)];
      const dx = rain ? between(-60, 60) : Math.cos(angle) * reach * spread * unit;
      const dy = rain ? 0 : (Math.sin(angle) * reach - 0.3) * spread * unit;
      const [spin, scale] = [between(-1, 1) * (art ? 50 : 540), between(0.7, 1.15)];
      const frames = Array.from({ length: 11 }, (_, step) => {
        const time = step / 10;
        const flung = 1 - (1 - time) ** 3;
        const fallen = rain ? time * (height + 60) : time * time * spread * unit * 0.6;
        const place = `translate(${x + dx * flung}px,${y + dy * flung + fallen}px)`;
        const transform = `${place} rotate(${spin * time}deg) scale(${step ? scale : 0.2})`;
        return { transform, opacity: Math.min(1, (1 - time) * 3.5) };
      });
      const [duration, delay] = rain
        ? [between(1600, 2600), between(0, 700)]
        : [between(650, 950), 0];
      fleeting(particle, frames, { duration, delay, fill: "backwards" });
    }
  }
}

/** The newer clipboard API needs HTTPS, which a classroom's laptop seldom has. */
function copy(text: string, root: HTMLElement): void {
  const focused = document.activeElement as HTMLElement | null;
  const holder = Object.assign(element("textarea", "p-input", root), {
    value: text,
    readOnly: true,
  });
  holder.select();
  document.execCommand("copy");
  holder.remove();
  focused?.focus({ preventScroll: true });
}

function fleeting(target: HTMLElement, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  target.animate(frames, timing).onfinish = () => target.remove();
}
