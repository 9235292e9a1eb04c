/** The art or model that an actor shows. */

import { element, units } from "../dom";
import { type Keyframes, LIFT } from "../protocol";
import type { Actor } from "./actor";
import { calm, sample } from "./motion";
import { Painter } from "./painter";

export class Picture {
  /** The look's key, and its width in units. */
  look?: [string | null, number];
  private painter?: Painter;
  private width?: number;
  private turning?: { motion: Keyframes; animation: Animation };

  constructor(private readonly actor: Actor) {}

  refresh(): void {
    if (!this.turning && (this.look?.[0] || this.painter)) this.paint();
  }

  /** A model that spins or tips is rendered afresh for each frame of the motion. */
  turnWith(motion: Keyframes, animation: Animation): Animation {
    if (!(motion.tracks.spin || motion.tracks.tip) || calm()) return animation;
    const turning = { motion, animation };
    this.turning = turning;
    const frame = () => {
      if (this.turning !== turning) return;
      const running = animation.playState === "running" && this.actor.outer.isConnected;
      if (running) requestAnimationFrame(frame);
      else this.turning = undefined;
      this.paint();
    };
    requestAnimationFrame(frame);
    return animation;
  }

  private paint(): void {
    const { node, parent, body, zoom, screen } = this.actor;
    const [look, width = 0] = this.look ?? [];
    if (!look) {
      this.painter?.canvas.remove();
      this.painter = this.width = undefined;
      return;
    }
    if (!this.painter) {
      this.painter = new Painter(element("canvas", "p-picture"));
      body.prepend(this.painter.canvas);
    }
    if (node.type !== "Sprite" && width !== this.width) {
      this.width = width;
      this.painter.canvas.style.width = units(width);
    }
    const { turning } = this;
    const share = turning?.animation.effect?.getComputedTiming().progress ?? 0;
    const turn = turning && {
      spin: sample(turning.motion, "spin", share),
      tip: sample(turning.motion, "tip", share),
    };
    const lifts = [node, parent?.node].some((each) => each?.drag || each?.pressed_pose);
    const pixels = width * zoom * screen.measures.ratio * (lifts ? LIFT : 1);
    this.painter.paint(screen.stage.library, look, pixels, turn);
  }
}
