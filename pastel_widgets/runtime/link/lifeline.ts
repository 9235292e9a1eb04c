/** Notices a lost link or kernel, says so, and mends it where it can. */

import { type Kernel, underVoila } from "./jupyter";
import type { Link } from "./link";

const SLOW_MS = 4000;
const SILENT_MS = 15_000;
const RETRY_MS = 2000;
const GONE = ["dead", "restarting", "autorestarting", "terminating"];

const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

export class Lifeline {
  /** What to tell the player; empty while all is well. */
  trouble = "";
  private kernelGone = false;
  private wasCut = false;
  private mending = false;
  private closed = false;
  private timer = 0;

  constructor(
    private readonly link: Link,
    private readonly kernel: Kernel | null | undefined,
    private readonly onChange: () => void,
  ) {
    link.onWaiting = this.check;
    kernel?.connectionStatusChanged.connect(this.check);
    kernel?.statusChanged.connect(this.check);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.kernel?.connectionStatusChanged.disconnect(this.check);
    this.kernel?.statusChanged.disconnect(this.check);
  }

  private get cut(): boolean {
    return !!this.kernel && this.kernel.connectionStatus !== "connected";
  }

  private get waited(): number {
    return this.link.waitingSince && performance.now() - this.link.waitingSince;
  }

  private check = (): void => {
    if (this.closed) return;
    const { kernel, link } = this;
    this.kernelGone ||= !!kernel && (kernel.isDisposed || GONE.includes(kernel.status));
    const mended = this.wasCut && !this.cut && !this.kernelGone;
    this.wasCut = this.cut;
    if (mended) {
      link.waitingSince = 0;
      link.hello(); // Anything may have been lost, in either direction.
    }
    clearTimeout(this.timer);
    if (link.waitingSince) this.timer = setTimeout(this.check, 1000);

    const trouble = this.describe();
    if (trouble !== this.trouble) {
      this.trouble = trouble;
      this.onChange();
    }
    if (underVoila() && this.lost && !this.mending) void this.mend();
  };

  private get lost(): boolean {
    return this.kernelGone || this.cut || this.waited > SILENT_MS;
  }

  private describe(): string {
    if (underVoila()) return this.lost || this.waited > SLOW_MS ? "Reconnecting…" : "";
    if (this.kernelGone) return "Python has stopped. Run the cell again to go on playing.";
    if (this.cut) return "Reconnecting… If this lasts, run the cell again.";
    return this.waited > SLOW_MS ? "Waiting for Python…" : "";
  }

  /** Get back to the same kernel if it lives. If not, a reload brings a new one, and the save. */
  private async mend(): Promise<void> {
    this.mending = true;
    let failures = 0;
    while (!this.closed && this.trouble) {
      await pause(RETRY_MS);
      if (!this.trouble) break;
      if (!(await serverAnswers())) failures = 0;
      else if (this.kernelGone || failures >= 2) return location.reload();
      else if (this.lost) {
        failures += 1;
        await Promise.race([this.kernel?.reconnect().catch(() => {}), pause(RETRY_MS)]);
      }
    }
    this.mending = false;
  }
}

async function serverAnswers(): Promise<boolean> {
  const answer = fetch(location.pathname, { method: "HEAD", cache: "no-store" }).then(
    (response) => response.status < 500,
    () => false,
  );
  return (await Promise.race([answer, pause(5000)])) ?? false;
}
