/** Whole numbers of any size, written so that a child can read them. */

import type { Counter } from "./protocol";

const SUFFIXES = ["", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No", "Dc"];

/** 12,345, then 123K, 1.2M and so on. It rounds down, so it never shows coins that are not there. */
export function readable(amount: bigint): string {
  if (amount < 100_000n) return amount.toLocaleString("en-US");
  const digits = String(amount);
  const thousands = Math.floor((digits.length - 1) / 3);
  const whole = digits.length - thousands * 3;
  const tenths = whole < 3 && digits[whole] !== "0" ? `.${digits[whole]}` : "";
  return digits.slice(0, whole) + tenths + (SUFFIXES[thousands] ?? `e${thousands * 3}`);
}

export function counterValue({ value, rate, since }: Counter, now: number): bigint {
  return BigInt(value) + BigInt(rate) * BigInt(Math.max(0, Math.floor(now - since)));
}
