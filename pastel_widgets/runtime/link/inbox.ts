/** Patches wait here, in order, until their assets have loaded. */

import { Library } from "../adapters/library";
import { NoWebGL } from "../adapters/studio";
import type { Patch } from "../protocol";
import type { Stage } from "../stage";

const SLOW_LOAD_MS = 700;

export class Inbox {
  /** A patch has waited a while, as for the 3D library on a slow link. */
  slow = false;
  /** That of the latest patch to arrive, which may not be on screen yet. */
  library: Library;
  private queue = Promise.resolve();

  constructor(private readonly stage: Stage) {
    this.library = this.newLibrary();
  }

  add(patch: Patch): void {
    const { stage } = this;
    const arrived = performance.now();
    const clock = () => patch.now + (patch.clock_runs ? (performance.now() - arrived) / 1000 : 0);
    if (patch.fresh) {
      this.library.stopWaiting();
      this.library = this.newLibrary();
    }
    const { library } = this;
    const loading = this.load(patch);
    const takeTurn = async () => {
      const drawable = await this.patiently(loading);
      if (patch.lens) await stage.focusCamera(patch.lens);
      if (library === this.library) stage.show(patch, library, clock, drawable);
      // The screen has fallen behind, as with a fast bot, and a whole new scene is already waiting.
      else stage.play(patch.effects.filter(({ type }) => type !== "Play"));
    };
    this.queue = this.queue.then(takeTurn).catch(console.error);
  }

  private newLibrary(): Library {
    const { stage } = this;
    return new Library(stage.model.widget_manager, (crop) => stage.camera?.picture(crop));
  }

  /** Returns whether the patch can be drawn. */
  private async load({ assets }: Patch): Promise<boolean> {
    // Any other error means that Python has closed these widgets, and a fresh patch is on its way.
    const lacking = (await this.library.add(assets).catch((error) => error)) instanceof NoWebGL;
    if (lacking) this.stage.link.send({ type: "Lack", what: "webgl" });
    return !lacking;
  }

  private patiently<Value>(work: Promise<Value>): Promise<Value> {
    const timer = setTimeout(() => {
      this.slow = !!this.stage.root;
      this.stage.redraw();
    }, SLOW_LOAD_MS);
    return work.finally(() => {
      clearTimeout(timer);
      this.slow = false;
    });
  }
}
