/** Carrying a node to a drop target: by dragging, by two taps, or with the keyboard. */

import { centre } from "../dom";
import type { Drop } from "../protocol";
import type { Actor } from "../screen/actor";
import type { Screen } from "../screen/screen";
import { nearest } from "./pointers";

/** A finger that has moved fewer pixels than this has only tapped. */
const SLOP = 8;

export class Carrier {
  private held?: Actor;
  private finger?: { id: number; from: [number, number]; moved: boolean; again: boolean };

  constructor(private readonly screen: Screen) {}

  get busy(): boolean {
    return !!this.finger;
  }

  holds(actor: Actor): boolean {
    return actor === this.held;
  }

  drags(actor: Actor): boolean {
    return this.holds(actor) && !!this.finger?.moved;
  }

  wants(target: Actor): boolean {
    return !!this.dropOn(target)?.wanted;
  }

  /** Let go of a node that Python has taken away. */
  check(): void {
    const { held } = this;
    if (held && !this.screen.stage.nodes.get(held.node.id)?.drag) this.release();
  }

  /** A finger has landed on an actor, or a key has pressed it. Returns whether that was ours. */
  press(actor: Actor | undefined, event?: PointerEvent): boolean {
    const { held } = this;
    if (held && actor !== held) {
      const target = actor && this.targetAt(...centre(actor.outer));
      this.drop(target);
      if (target) return true;
    }
    if (!actor?.node.drag) return false;
    const again = actor === held;
    if (event) {
      this.finger = {
        id: event.pointerId,
        from: [event.clientX, event.clientY],
        moved: false,
        again,
      };
    } else if (again) {
      this.drop(undefined);
      return true;
    }
    this.held = actor;
    actor.outer.classList.add("p-held");
    this.screen.draw();
    if (!again) this.screen.stage.play(actor.node.drag.feedback, actor.node.id);
    return true;
  }

  move({ pointerId, clientX, clientY }: PointerEvent): void {
    const { held, finger } = this;
    if (!held || finger?.id !== pointerId) return;
    const [dx, dy] = [clientX - finger.from[0], clientY - finger.from[1]];
    finger.moved ||= Math.hypot(dx, dy) > SLOP;
    if (!finger.moved) return;
    const zoom = held.parent?.zoom ?? 1;
    held.outer.classList.add("p-dragged");
    held.moveTo(held.node.x + dx / zoom, held.node.y + dy / zoom);
  }

  lift(event: PointerEvent): void {
    const { finger } = this;
    if (finger?.id !== event.pointerId) return;
    if (event.type === "pointercancel") this.drop(undefined);
    else if (finger.moved) this.drop(this.targetAt(event.clientX, event.clientY));
    else if (finger.again) this.drop(undefined);
    else this.finger = undefined; // A tap: it stays lifted, waiting for a second one.
  }

  /** With no target, it springs back. */
  drop(target: Actor | undefined): void {
    const { held, screen } = this;
    const { stage } = screen;
    const drop = target && this.dropOn(target);
    this.release();
    if (held && target && drop) {
      const { id: carried } = held.node;
      const { id: node, x, y } = target.node;
      const input = stage.touch({ node, gesture: "drop", carried }, drop.feedback);
      if (drop.then !== "return") {
        const beside = target.parent === held.parent ? { x, y } : {};
        stage.nodes.guess(input, carried, () => ({ ...beside, hidden: drop.then === "vanish" }));
      }
    }
    stage.redraw();
  }

  private release(): void {
    const { held } = this;
    this.held = this.finger = undefined;
    held?.outer.classList.remove("p-held", "p-dragged");
    held?.moveTo(held.node.x, held.node.y);
  }

  private dropOn(target: Actor): Drop | undefined {
    const carried = target === this.held ? undefined : this.held?.node.drag;
    if (carried) return target.node.drops.find(({ kind }) => kind === carried.kind || kind === "*");
  }

  private targetAt(x: number, y: number): Actor | undefined {
    const targets = this.screen.usable().filter((actor) => this.dropOn(actor));
    return nearest(targets, x, y);
  }
}
