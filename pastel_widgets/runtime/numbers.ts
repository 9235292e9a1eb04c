import { LONGEST_WAIT } from "./protocol";

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** Between two `Date.now()` readings. A missing one, or a clock that was set back, gives 0. */
export const secondsBetween = (from: unknown, to: unknown): number =>
  clamp((Number(to) - Number(from)) / 1000 || 0, 0, LONGEST_WAIT);
