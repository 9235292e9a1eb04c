/** Whole numbers of any size, written so that a child can read them. */

import { setAttributes, setText } from "../dom";
import type { Counter } from "../protocol";
import type { Actor } from "./actor";
import { calm } from "./motion";

const ROLL_MS = 350;
const WITH_COMMAS = new Intl.NumberFormat("en-US");
const SUFFIXES = ["", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No", "Dc"];

/** 12,345, then 123K, 1.2M and so on. It rounds down, so it never shows coins that are not there. */
export function readable(amount: bigint): string {
  if (amount < 100_000n) return WITH_COMMAS.format(amount);
  const digits = String(amount);
  const thousands = Math.floor((digits.length - 1) / 3);
  const whole = digits.length - thousands * 3;
  const tenths = whole < 3 && digits[whole] !== "0" ? `.${digits[whole]}` : "";
  return digits.slice(0, whole) + tenths + (SUFFIXES[thousands] ?? `e${thousands * 3}`);
}

export function counterValue({ value, rate, since }: Counter, now: number): bigint {
  return BigInt(value) + BigInt(rate) * BigInt(Math.max(0, Math.floor(now - since)));
}

/** Shows a counter's value, rolling to it when Python has changed it. */
export class Odometer {
  private roll?: { from: bigint; to: bigint; began: number };
  private next = 0;
  private text = "";
  /** What it shows once it has stopped rolling. */
  words = "";

  constructor(private readonly actor: Actor) {}

  show(counter: Counter): void {
    const { screen, outer } = this.actor;
    const to = counterValue(counter, screen.stage.now);
    this.text = counter.text;
    if (to !== this.roll?.to) {
      const ticked = !this.roll || to - this.roll.to === BigInt(counter.rate);
      const from = ticked || calm() || !screen.inView ? to : (this.roll?.to ?? to);
      this.roll = { from, to, began: performance.now() };
    }
    cancelAnimationFrame(this.next);
    this.frame();
    this.words = counter.text.replace("{}", readable(to));
    const label = counter.name && `${counter.name}: ${this.words}`;
    setAttributes(outer, { "aria-label": label, "data-value": to });
  }

  private frame = (): void => {
    if (!this.roll) return;
    const { from, to, began } = this.roll;
    const share = Math.min(1, (performance.now() - began) / ROLL_MS);
    const value = from + ((to - from) * BigInt(Math.ceil(share * 100))) / 100n;
    setText(this.actor.part("p-number"), this.text.replace("{}", readable(value)));
    if (value !== to) this.next = requestAnimationFrame(this.frame);
  };
}
