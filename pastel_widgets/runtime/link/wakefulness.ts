/** A stage is awake while its page is in front and one of its screens is in view. */

import { secondsBetween } from "../numbers";
import type { Stage } from "../stage";

const SEEN_EVERY_MS = 5000;

export class Wakefulness {
  awake = false;
  private hiddenAt = 0;
  private heartbeat = 0;

  constructor(
    private readonly stage: Stage,
    signal: AbortSignal,
  ) {
    document.addEventListener("visibilitychange", () => this.update(), { signal });
    addEventListener("pagehide", () => this.awake && stage.storage.markSeen(), { signal });
    signal.addEventListener("abort", () => clearInterval(this.heartbeat));
  }

  update(): void {
    const { stage } = this;
    const awake = !document.hidden && [...stage.screens].some((screen) => screen.inView);
    if (awake !== this.awake) {
      this.awake = awake;
      clearInterval(this.heartbeat);
      if (awake) {
        stage.storage.reportChanges();
        this.heartbeat = setInterval(() => stage.storage.markSeen(), SEEN_EVERY_MS);
      } else stage.storage.markSeen();
    }
    if (document.hidden) this.hiddenAt ||= Date.now();
    else if (this.hiddenAt) {
      const away = secondsBetween(this.hiddenAt, Date.now());
      if (stage.root) stage.link.send({ type: "Return", away });
      this.hiddenAt = 0;
    }
    stage.redraw();
  }
}
