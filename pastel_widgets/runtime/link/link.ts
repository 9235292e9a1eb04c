/** The browser's end of the link. Each input is numbered, and kept until Python confirms it. */

import { DEFAULTS, type Hello, type Input, MAX_INPUTS, type Patch } from "../protocol";
import type { AnyModel } from "./jupyter";

const PATIENCE_MS = 3000;

/** An input as it is sent: Python fills in the fields that are left out. */
export type Said<Kind = Input> = Kind extends { type: infer Tag }
  ? { type: Tag } & Partial<Kind>
  : never;

const withDefaults = (_key: string, value: { type?: string } | null) =>
  value?.type && value.type in DEFAULTS ? { ...DEFAULTS[value.type], ...value } : value;

export class Link {
  readonly client = Math.random().toString(36).slice(2, 10);
  confirmed = 0;
  /** When Python was asked for something that it has not yet answered, or 0. */
  waitingSince = 0;
  onWaiting = () => {};
  private unconfirmed: Said[] = [];
  private sent = 0;
  private lastPatch = 0;
  private greeted = false;
  private patience = 0;

  constructor(
    private readonly model: AnyModel,
    private readonly introduce: () => Said<Hello> | undefined,
    private readonly onPatch: (patch: Patch) => void,
  ) {
    model.on("msg:custom", (_content, [bytes]) => {
      if (bytes) this.receive(JSON.parse(new TextDecoder().decode(bytes), withDefaults));
    });
  }

  hello(): void {
    const hello = this.introduce();
    if (!hello) return;
    this.greeted = false;
    this.transmit({ ...hello, client: this.client, confirmed: this.confirmed });
  }

  /** Returns the input's number. A patient input waits a little for others to travel with. */
  send(input: Said, patient = false): number {
    this.unconfirmed.push(input);
    if (patient) this.patience ||= setTimeout(() => this.flush(), PATIENCE_MS);
    else queueMicrotask(() => this.flush());
    return this.confirmed + this.unconfirmed.length;
  }

  close(): void {
    clearTimeout(this.patience);
    this.greeted = false;
  }

  private flush(): void {
    clearTimeout(this.patience);
    this.patience = 0;
    while (this.greeted && this.sent < this.confirmed + this.unconfirmed.length) {
      const inputs = this.unconfirmed.slice(this.sent - this.confirmed).slice(0, MAX_INPUTS);
      this.transmit({ type: "Inputs", client: this.client, first: this.sent + 1, inputs });
      this.sent += inputs.length;
    }
  }

  private transmit(message: object): void {
    this.waitingSince ||= performance.now();
    this.onWaiting();
    try {
      this.model.send(JSON.stringify(message));
    } catch {
      // The kernel is dead. No answer will come, and the lifeline says so.
    }
  }

  private receive(patch: Patch): void {
    const greeting = patch.greets === this.client;
    if (!greeting && !this.greeted) return;
    if (!patch.fresh && patch.number !== this.lastPatch + 1) {
      this.hello();
      return;
    }
    const confirmed = patch.confirmed[this.client] ?? this.confirmed;
    this.unconfirmed.splice(0, confirmed - this.confirmed);
    this.confirmed = confirmed;
    this.lastPatch = patch.number;
    this.greeted = true;
    if (greeting) this.sent = confirmed;
    this.waitingSince = this.sent > confirmed ? performance.now() : 0;
    this.onWaiting();
    this.onPatch(patch);
    if (greeting) this.flush();
  }
}
