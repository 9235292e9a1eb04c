/** Saves in localStorage. One is replaced only by a widget that has seen its latest text. */

import { secondsBetween } from "../numbers";
import type { Patch, Stored } from "../protocol";
import type { Link, Said } from "./link";

const SAME_PAGE_WRITE = "pastel-widgets:write";
/** Beside each save: its writer, when it was written, and when its game was last on screen. */
const STAMP = "@";

export class Storage {
  private known = new Map<string, string>();
  /** For each save that Python was told has changed: the number of that input. */
  private reported = new Map<string, number>();
  private playing = "";
  private keeper = false;
  private complained = false;

  constructor(
    private readonly prefix: string,
    private readonly link: Link,
    private readonly watched: () => boolean,
    signal: AbortSignal,
  ) {
    for (const event of ["storage", SAME_PAGE_WRITE]) {
      addEventListener(event, () => this.reportChanges(), { signal });
    }
  }

  /** Everything stored, for a hello. */
  entries(): Said<Stored>[] {
    this.known.clear();
    this.reported.clear();
    return this.attempt(() => this.keys().map((key) => this.entry(key))) ?? [];
  }

  write(patch: Patch): void {
    if (patch.playing !== this.playing) this.markSeen();
    this.playing = patch.playing;
    this.keeper = patch.keeper === this.link.client;
    for (const { key, text, backup } of patch.writes) {
      // What Python wrote before it heard of a newer save is out of date.
      if ((this.reported.get(key) ?? 0) > this.link.confirmed) continue;
      this.attempt(() => {
        if (this.keeper && this.reportChange(key)) return;
        for (const each of backup ? [key, backup] : [key]) {
          if (this.keeper) this.set(each, text);
          this.known.set(each, text);
        }
        if (this.keeper) this.set(key + STAMP, text && `${patch.writer} ${Date.now()}`);
      });
    }
    if (this.keeper && patch.writes.length) dispatchEvent(new Event(SAME_PAGE_WRITE));
  }

  /** Note that the game is on screen, so that this time is not later counted as time away. */
  markSeen(): void {
    if (!this.playing || !this.keeper) return;
    this.attempt(() => {
      const [writer, written] = this.get(this.playing + STAMP).split(" ");
      if (written) this.set(this.playing + STAMP, `${writer} ${written} ${Date.now()}`);
    });
  }

  reportChanges(): void {
    if (!this.keeper || !this.watched()) return;
    this.attempt(() => {
      for (const key of this.keys()) this.reportChange(key);
    });
  }

  private reportChange(key: string): boolean {
    const text = this.get(key);
    if (!text || text === this.known.get(key)) return false;
    this.reported.set(key, this.link.send(this.entry(key)));
    return true;
  }

  private entry(key: string): Said<Stored> {
    const text = this.get(key);
    const [writer, written, seen = written] = this.get(key + STAMP).split(" ");
    this.known.set(key, text);
    const [idle, away] = [secondsBetween(written, seen), secondsBetween(seen, Date.now())];
    return { type: "Stored", key, text, writer, idle, away };
  }

  private keys(): string[] {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(this.prefix) && !key.endsWith(STAMP))
      .map((key) => key.slice(this.prefix.length));
  }

  private get(key: string): string {
    return localStorage.getItem(this.prefix + key) ?? "";
  }

  private set(key: string, text: string): void {
    if (text) localStorage.setItem(this.prefix + key, text);
    else localStorage.removeItem(this.prefix + key);
  }

  private attempt<Result>(action: () => Result): Result | undefined {
    try {
      return this.prefix ? action() : undefined; // A scratch game has no prefix.
    } catch (error) {
      const what = (error as Error).name === "QuotaExceededError" ? "space" : "storage";
      if (!this.complained) this.link.send({ type: "Lack", what });
      this.complained = true;
      return undefined;
    }
  }
}
