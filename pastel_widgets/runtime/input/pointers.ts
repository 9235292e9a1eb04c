/** Fingers and mice. A tap counts as it lands. */

import { chooseFile } from "../dom";
import { MAX_FILE_BYTES } from "../protocol";
import type { Actor } from "../screen/actor";
import type { Screen } from "../screen/screen";

export function listenToPointers(screen: Screen, signal: AbortSignal): void {
  const { root, stage, carrier } = screen;
  /** What a pointer has landed on, where the tap must wait for it to lift. */
  let awaited: Actor | undefined;
  let steering = false;
  let landed = false;

  const steer = ({ clientX }: PointerEvent) => {
    const board = screen.actors.get(stage.round.slider?.id ?? "")?.parent;
    if (board)
      stage.round.target = (clientX - board.body.getBoundingClientRect().left) / board.zoom;
  };

  const land = (event: PointerEvent) => {
    const touched = event.target as HTMLElement;
    awaited = undefined;
    if (event.button || carrier.busy || touched.closest(".p-input, .p-selectable")) return;
    landed = true;
    stage.speaker.listen();
    root.classList.remove("p-keyboard");
    const actor = actorAt(screen, touched, event.clientX, event.clientY);
    (actor?.outer ?? root).focus({ preventScroll: true });
    // It may be the start of a scroll; and browsers open files or copy only for a whole click.
    const scroller = touched.closest(".p-scroll > .p-body");
    if ((scroller && scroller.scrollHeight > scroller.clientHeight + 1) || needsClick(actor)) {
      awaited = actor;
      return;
    }
    if (!activate(screen, actor, event)) {
      steering = true;
      steer(event);
    }
  };

  const lift = (event: PointerEvent) => {
    if (landed) stage.speaker.unlock();
    landed = steering = false;
    carrier.lift(event);
  };

  const click = (event: MouseEvent) => {
    // Screen readers click with no pointer at all.
    const pointerless = !event.detail && !(event as PointerEvent).pointerType;
    const actor = pointerless ? actorOf(screen, event.target as HTMLElement) : awaited;
    awaited = undefined;
    if (actor) activate(screen, actor);
  };

  const move = (event: PointerEvent) => {
    carrier.move(event);
    if (steering) steer(event);
  };

  const keepFocus = (event: MouseEvent) => {
    if ((event.target as HTMLElement).closest(".p-input, .p-selectable")) return;
    event.preventDefault();
    event.stopPropagation();
  };

  root.addEventListener("pointerdown", land, { signal });
  root.addEventListener("click", click, { signal });
  root.addEventListener("mousedown", keepFocus, { signal });
  root.addEventListener("contextmenu", keepFocus, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
}

/** Do what a tap or a key does to an actor. Returns whether anything was done. */
export function activate(screen: Screen, actor: Actor | undefined, event?: PointerEvent): boolean {
  const { stage } = screen;
  screen.commitTyping?.();
  if (screen.carrier.press(actor, event)) return true;
  if (!actor) return false;
  const { id: node, tap, type } = actor.node;
  actor.outer.classList.add("p-down");
  setTimeout(() => actor.outer.classList.remove("p-down"), 110);
  if (type === "Mute") {
    stage.speaker.toggleMute();
    stage.redraw();
  } else if (tap?.type === "Upload") {
    chooseFile(tap.accept, async (file) => {
      if (file.size > MAX_FILE_BYTES) return screen.effects.say("That file is too big.");
      // Control characters are no part of a text file, and would travel six times as long.
      const text = (await file.text()).replace(/[^\t\n\r -\uffff]/g, "\ufffd");
      stage.touch({ node, gesture: "text", text });
    });
  } else if (tap) {
    const seconds = tap.timed ? stage.round.seconds : undefined;
    stage.touch({ node, gesture: "tap", seconds }, tap.feedback);
  }
  return true;
}

function needsClick(actor: Actor | undefined): boolean {
  const tap = actor?.node.tap;
  return (
    !!tap &&
    (tap.type === "Upload" ||
      tap.feedback.some(({ type }) => ["Copy", "ChoosePhoto"].includes(type)))
  );
}

export function actorOf(screen: Screen, target: Element): Actor | undefined {
  const found = target.closest<HTMLElement>(".p-touchable");
  const actor = screen.actors.get(found?.dataset.id ?? "");
  return actor?.outer === found && actor.visible ? actor : undefined;
}

function actorAt(screen: Screen, touched: Element, x: number, y: number): Actor | undefined {
  const direct = actorOf(screen, touched);
  const board = touched.closest(".p-Board");
  if (!board || (direct && !direct.onBoard)) return direct;
  const onBoard = screen.usable().filter(({ outer }) => board.contains(outer));
  // A bare drop target takes a touch only when there is something to drop.
  const takers = onBoard.filter(({ node }) => node.tap || node.drag);
  return nearest(takers, x, y) ?? nearest(onBoard, x, y);
}

/** Of the actors that a point is on, or within the board's reach of, the one with the nearest centre. */
export function nearest(actors: Actor[], x: number, y: number): Actor | undefined {
  let best: Actor | undefined;
  let least = Infinity;
  for (const actor of actors) {
    let board = actor.parent;
    while (board && board.node.type !== "Board") board = board.parent;
    const reach = board?.node.type === "Board" ? board.node.reach * board.zoom : 0;
    const { left, top, width, height } = actor.outer.getBoundingClientRect();
    const [dx, dy] = [Math.abs(x - left - width / 2), Math.abs(y - top - height / 2)];
    if (dx > width / 2 + reach || dy > height / 2 + reach || Math.hypot(dx, dy) > least) continue;
    [best, least] = [actor, Math.hypot(dx, dy)];
  }
  return best;
}
