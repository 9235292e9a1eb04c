/** A stage's sounds and music. Nothing plays before the first touch. */

import { perPage } from "../link/jupyter";
import type { Score } from "../protocol";
import { playNote } from "./synth";

const MUTED_KEY = "pastel-muted";
const LOOK_AHEAD_SECONDS = 1.2;
const MUSIC_VOLUME = 0.55;

/** Of several games on a page, the one that was touched last plays its music. */
const page = perPage<{ output?: AudioNode; soloist?: Speaker }>("audio", () => ({}));

export class Speaker {
  muted = false;
  private touched = false;
  /** What the first touch has played before the audio was there. */
  private owed: Score[] = [];
  private wanted?: { key: string; score: Score };
  private music?: { key: string; volume: GainNode; timer: number };

  constructor() {
    try {
      this.muted = localStorage.getItem(MUTED_KEY) === "true";
    } catch {
      // Storage is blocked, so the switch lasts as long as the page.
    }
  }

  /** A finger has landed. Starting the audio takes a few frames, so that waits until it lifts. */
  listen(): void {
    this.touched = true;
  }

  /** Call this during a gesture: browsers allow sound only then. */
  unlock(): void {
    this.touched = true;
    if (this.muted) return;
    if (!page.output) {
      const audio = new AudioContext();
      page.output = new GainNode(audio, { gain: 0.6 });
      const limiter = new DynamicsCompressorNode(audio, { threshold: -9, knee: 6, ratio: 12 });
      page.output.connect(limiter).connect(audio.destination);
    }
    const audio = page.output.context as AudioContext;
    if (audio.state !== "running") void audio.resume().catch(() => {});
    const previous = page.soloist;
    page.soloist = this;
    previous?.conduct();
    this.conduct();
    for (const score of this.owed.splice(0)) this.play(score);
  }

  toggleMute(): void {
    this.muted = !this.muted;
    this.unlock();
    this.conduct();
    try {
      localStorage.setItem(MUTED_KEY, String(this.muted));
    } catch {
      // As above.
    }
  }

  play(score: Score | undefined): void {
    const { output } = page;
    if (!score || !this.touched || this.muted) return;
    if (!output) this.owed.push(score);
    else
      for (const note of score.notes) playNote(note, output.context.currentTime + note.at, output);
  }

  loop(key: string | null, score: Score | undefined): void {
    this.wanted = key && score ? { key, score } : undefined;
    this.conduct();
  }

  close(): void {
    this.loop(null, undefined);
    if (page.soloist === this) page.soloist = undefined;
  }

  private conduct(): void {
    const { output } = page;
    const wanted = page.soloist === this && !this.muted ? this.wanted : undefined;
    if (!output || wanted?.key === this.music?.key) return;
    const audio = output.context;
    if (this.music) {
      clearInterval(this.music.timer);
      this.music.volume.gain.setTargetAtTime(0, audio.currentTime, 0.05);
      this.music = undefined;
    }
    if (!wanted) return;
    const volume = new GainNode(audio, { gain: MUSIC_VOLUME });
    volume.connect(output);
    const { notes, seconds } = wanted.score;
    const began = audio.currentTime + 0.1;
    let scheduled = 0;
    const schedule = () => {
      const from = Math.max(scheduled, audio.currentTime - began);
      scheduled = audio.currentTime - began + LOOK_AHEAD_SECONDS;
      for (const note of notes) {
        const first = note.at + Math.max(0, Math.ceil((from - note.at) / seconds)) * seconds;
        for (let at = first; at < scheduled; at += seconds) playNote(note, began + at, volume);
      }
    };
    schedule();
    this.music = { key: wanted.key, volume, timer: setInterval(schedule, 500) };
  }
}
