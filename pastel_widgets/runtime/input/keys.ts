/** The keyboard: Tab and the arrows move about, Enter and Space tap. */

import { centre } from "../dom";
import type { Actor } from "../screen/actor";
import type { Screen } from "../screen/screen";
import { activate, actorOf } from "./pointers";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STEERING: Record<string, number> = { arrowleft: -1, a: -1, arrowright: 1, d: 1 };

export function listenToKeys(screen: Screen, signal: AbortSignal): void {
  const { root, stage, carrier } = screen;

  const handle = ({ key, target, repeat }: KeyboardEvent): boolean => {
    const focused = actorOf(screen, target as Element);
    const usable = screen.usable();
    const shortcut = usable.find(
      ({ node: { tap } }) =>
        tap?.type === "Tap" && tap.keys.some((each) => each.toLowerCase() === key.toLowerCase()),
    );
    const [arrow, steering] = [ARROWS[key], STEERING[key.toLowerCase()]];
    if (steering && stage.round.slider) stage.round.direction = steering;
    else if (focused && (key === "Enter" || key === " ")) repeat || activate(screen, focused);
    else if (shortcut) repeat || activate(screen, shortcut);
    else if (key === "Escape" && usable.some((each) => carrier.holds(each)))
      carrier.drop(undefined);
    else if (arrow && !(target as Element).matches(".p-body")) {
      (focused ? neighbour(focused, usable, arrow) : usable[0])?.outer.focus();
    } else return key === " " || key === "Enter";
    return true;
  };

  const press = (event: KeyboardEvent) => {
    const typing = (event.target as Element).matches(".p-input") && event.key !== "Escape";
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.shiftKey && event.key === "Enter") return;
    root.classList.add("p-keyboard");
    stage.speaker.unlock();
    if (!handle(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  const stopSteering = (event: KeyboardEvent | FocusEvent) => {
    const { round } = stage;
    if ("key" in event && event.key === "Tab") root.classList.add("p-keyboard");
    if ("key" in event && STEERING[event.key.toLowerCase()] !== round.direction) return;
    if (round.direction) [round.direction, round.target] = [0, round.x];
  };

  root.addEventListener("keydown", press, { signal });
  root.addEventListener("keyup", stopSteering, { signal });
  root.addEventListener("focusout", stopSteering, { signal });
}

/** The nearest actor in a direction, preferring those in line. */
function neighbour(
  from: Actor,
  actors: Actor[],
  [right, down]: [number, number],
): Actor | undefined {
  const [fromX, fromY] = centre(from.outer);
  const ahead = actors.flatMap((actor) => {
    const [x, y] = centre(actor.outer);
    const along = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    return along > 20 ? [{ actor, cost: along + aside * 3 }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.actor;
}
