/** A timed round: the timer, what flies on its schedule, and the node that slides to catch it. */

import { clamp } from "../numbers";
import type { AnyNode, Timer } from "../protocol";
import type { Stage } from "../stage";

/** The round advances in equal steps, so it is the same game at any frame rate. */
const STEP = 1 / 120;

export class Round {
  seconds = 0;
  /** Where the sliding node is, and where the finger or the keys are taking it. */
  x = 0;
  target = 0;
  direction = 0;
  slider?: AnyNode;
  private timer?: Timer;
  private catchable: AnyNode[] = [];
  private caught = new Set<string>();
  private ended = false;
  private frame = 0;
  private countedUntil = 0;

  constructor(private readonly stage: Stage) {}

  update(): void {
    const nodes = this.stage.nodes.all();
    const timer = nodes.find((node) => node.type === "Timer");
    this.slider = nodes.find((node) => node.slide);
    this.catchable = nodes.filter((node) => node.catch && !node.hidden);
    if (timer && timer.id !== this.timer?.id) {
      this.seconds = timer.elapsed;
      this.x = this.target = this.slider?.x ?? 0;
      [this.direction, this.ended, this.caught] = [0, false, new Set()];
    }
    this.timer = timer;
    const running =
      timer &&
      !timer.paused &&
      !this.behindDialog(nodes, timer) &&
      !this.ended &&
      this.stage.wakefulness.awake;
    if (running && !this.frame) {
      this.countedUntil = performance.now();
      this.frame = requestAnimationFrame(this.tick);
    } else if (!running) {
      cancelAnimationFrame(this.frame);
      this.frame = 0;
    }
    if (timer) this.show();
  }

  private behindDialog(nodes: AnyNode[], timer: Timer): boolean {
    const holds = (node?: AnyNode): boolean =>
      node === timer ||
      (!!node && "children" in node && node.children.some((id) => holds(this.stage.nodes.get(id))));
    return nodes.some((node) => node.type === "Dialog" && !holds(node));
  }

  private tick = (): void => {
    this.frame = requestAnimationFrame(this.tick);
    // A frame this late means that the device slept or froze, and the round waited for it.
    this.countedUntil = Math.max(this.countedUntil, performance.now() - 500);
    while (this.frame && this.timer && this.countedUntil < performance.now()) {
      this.countedUntil += STEP * 1000;
      this.step(this.timer);
    }
    this.show();
  };

  private step(timer: Timer): void {
    const before = this.seconds;
    this.seconds = Math.min(timer.seconds, before + STEP);
    const cues = timer.cues.filter(({ delay }) => before <= delay && delay < this.seconds);
    if (cues.length)
      this.stage.play(
        cues.map((cue) => ({ ...cue, delay: 0 })),
        timer.id,
      );
    const slide = this.slider?.slide;
    if (slide) {
      if (this.direction) this.target = this.x + this.direction * slide.key_speed * STEP;
      const most = slide.speed * STEP;
      this.x += clamp(clamp(this.target, slide.left, slide.right) - this.x, -most, most);
      for (const node of this.catchable) this.tryCatching(node);
    }
    if (this.seconds >= timer.seconds) {
      this.ended = true;
      this.stage.touch({ node: timer.id, gesture: "timer" });
    }
  }

  private tryCatching({ id, x, catch: rule }: AnyNode): void {
    if (!rule || this.seconds < rule.start || this.seconds > rule.end) return;
    if (Math.abs(this.x - x) > rule.reach || this.caught.has(id)) return;
    this.caught.add(id);
    const touch = { node: id, gesture: "catch", seconds: this.seconds, x: this.x } as const;
    this.stage.touch(touch, rule.feedback, true);
  }

  private show(): void {
    for (const screen of this.stage.screens) {
      for (const actor of screen.actors.values()) actor.followRound(this);
    }
  }
}
