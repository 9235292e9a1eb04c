/** Plays a motion on an element. The browser's compositor does the moving. */

import type { Keyframes } from "../protocol";

const SAMPLES_PER_SECOND = 40;
const BEAT_MS = 1000 / 30;
const EASES: Record<Keyframes["ease"], (share: number) => number> = {
  smooth: (share) => share,
  linear: (share) => share,
  in: (share) => share * share,
  out: (share) => 1 - (1 - share) ** 3,
  spring: (share) => 1 - (1 - share) ** 2 * Math.cos(share * 7) * Math.exp(-share * 2.2),
};

type Options = { unit?: number; opacity?: number } & OptionalEffectTiming;

const latest = new WeakMap<Keyframes, { variant: string; effect: KeyframeEffect }>();

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const calm = (): boolean => reducedMotion.matches;

/** A track's value after a share of the motion's time. A spring overshoots the last value. */
export function sample(motion: Keyframes, track: string, share: number, rest = 0): number {
  const values = motion.tracks[track];
  if (!values) return rest;
  const position = EASES[motion.ease](share) * (values.length - 1);
  const step = Math.max(0, Math.min(values.length - 2, Math.floor(position)));
  const [from = rest, to = from] = [values[step], values[step + 1]];
  const part = position - step;
  return (
    from + (to - from) * (motion.ease === "smooth" ? (1 - Math.cos(part * Math.PI)) / 2 : part)
  );
}

export function animate(
  target: HTMLElement,
  motion: Keyframes,
  { unit = 1, opacity = 1, ...timing }: Options = {},
): Animation {
  const effect = Object.assign(new KeyframeEffect(parsed(motion, unit, opacity)), { target });
  const [duration, delay] = [motion.seconds * 1000, motion.delay * 1000];
  effect.updateTiming({ duration, delay, fill: "backwards", ...timing });
  const animation = new Animation(effect);
  animation.play();
  return animation;
}

/** Parsing keyframes is the slow part of starting a motion, so the latest are kept to copy. */
function parsed(motion: Keyframes, unit: number, opacity: number): KeyframeEffect {
  const variant = `${unit} ${opacity} ${calm()}`;
  let kept = latest.get(motion);
  if (kept?.variant !== variant) {
    kept = { variant, effect: new KeyframeEffect(null, keyframes(motion, unit, opacity)) };
    latest.set(motion, kept);
  }
  return kept.effect;
}

function keyframes(motion: Keyframes, unit: number, opacity: number): Keyframe[] {
  const steps = Math.max(2, ...Object.values(motion.tracks).map(({ length }) => length)) - 1;
  const wanted = Math.min(60, motion.seconds * SAMPLES_PER_SECOND);
  const samples = steps * Math.ceil(wanted / steps);
  const [pivotX, pivotY] = motion.pivot.map((share) => share * 100 - 50) as [number, number];
  return Array.from({ length: samples + 1 }, (_, at) => {
    const value = (track: string, rest = 0) => sample(motion, track, at / samples, rest);
    const [x, y, scale] = [value("x") * unit, value("y") * unit, value("scale", 1)];
    const transform =
      `translate(${x}px,${y}px) translate(${pivotX}%,${pivotY}%) rotate(${value("angle")}deg) ` +
      `scale(${scale * value("scale_x", 1)},${scale * value("scale_y", 1)}) ` +
      `translate(${-pivotX}%,${-pivotY}%)`;
    const fading = motion.tracks.opacity && { opacity: value("opacity") * opacity };
    return { ...(!calm() && { transform }), ...fading };
  });
}

/** Slow loops step together, 30 times a second, which halves the painting and looks the same. */
export function loop(element: HTMLElement, motion: Keyframes, unit: number): Animation {
  const onBeat = (milliseconds: number) => Math.round(milliseconds / BEAT_MS) * BEAT_MS;
  const [duration, delay] = [onBeat(motion.seconds * 1000), onBeat(motion.delay * 1000)];
  const slow = motion.seconds > 1 && {
    duration,
    delay,
    easing: `steps(${Math.round(duration / BEAT_MS)})`,
  };
  const animation = animate(element, motion, { unit, iterations: Infinity, ...slow });
  animation.startTime = onBeat(Number(document.timeline.currentTime));
  return animation;
}

const fade = (seconds: number, opacity: number[]): Keyframes => ({
  type: "Keyframes",
  seconds,
  tracks: { opacity },
  ease: "smooth",
  delay: 0,
  pivot: [0.5, 0.5],
});

export const FADE_IN = fade(0.24, [0, 1]);
export const FADE_OUT = fade(0.16, [1, 0]);
