/** One widget's scene: what Python last said, with the player's guesses laid over it. */

import type { Library } from "./adapters/library";
import type CameraKit from "./camera";
import { loadCamera } from "./camera/loader";
import { download } from "./dom";
import { Round } from "./input/round";
import { route, showInAddress } from "./link/address";
import { expectation, Nodes } from "./link/guesses";
import { Inbox } from "./link/inbox";
import { type AnyModel, underVoila } from "./link/jupyter";
import { Lifeline } from "./link/lifeline";
import { Link, type Said } from "./link/link";
import { Storage } from "./link/storage";
import { Wakefulness } from "./link/wakefulness";
import type { AnyEffect, AnyNode, Hello, Lens, Patch, Root, Touch } from "./protocol";
import type { Screen } from "./screen/screen";
import { Speaker } from "./sound/speaker";

export class Stage {
  private announceCamera?: (camera: CameraKit) => void;
  readonly screens = new Set<Screen>();
  readonly fullscreen: boolean;
  readonly followsAddress: boolean;
  readonly link: Link;
  readonly inbox: Inbox;
  readonly lifeline: Lifeline;
  readonly storage: Storage;
  readonly nodes = new Nodes();
  readonly speaker = new Speaker();
  readonly round = new Round(this);
  readonly wakefulness: Wakefulness;
  library: Library;
  camera?: CameraKit;
  /** Settles once the camera script has come, which it does only if it is needed. */
  readonly cameraLoaded = new Promise<CameraKit>((resolve) => {
    this.announceCamera = resolve;
  });
  lastTouched = "";
  private clock = () => 0;
  private introduced = false;
  private resizing = 0;
  private life = new AbortController();

  constructor(readonly model: AnyModel) {
    const { signal } = this.life;
    this.fullscreen = model.get<boolean>("fullscreen") && underVoila();
    this.followsAddress = model.get<boolean>("_follows_address") && underVoila();
    this.inbox = new Inbox(this);
    this.library = this.inbox.library;
    this.link = new Link(
      model,
      () => this.introduce(),
      (patch) => this.receive(patch),
    );
    this.lifeline = new Lifeline(this.link, model.widget_manager.kernel, () => this.redraw());
    this.wakefulness = new Wakefulness(this, signal);
    const watched = () => this.wakefulness.awake;
    this.storage = new Storage(model.get("_storage_prefix"), this.link, watched, signal);
    if (this.followsAddress) {
      const navigate = () => this.link.send({ type: "Navigate", route: route() });
      addEventListener("hashchange", navigate, { signal });
    }
  }

  get root(): Root | undefined {
    return this.nodes.get("root") as Root | undefined;
  }

  /** The game's time, in seconds. */
  get now(): number {
    return this.clock();
  }

  /** A screen has a new size: say hello, or once it settles, let Python draw sharper art. */
  measured(screen: Screen): void {
    clearTimeout(this.resizing);
    if (this.introduced) {
      const resize = () => this.link.send({ type: "Resize", screen: screen.measures });
      this.resizing = setTimeout(resize, 200);
    } else {
      this.introduced = true;
      void document.fonts.load('600 16px "Pastel Fredoka"').then(() => this.link.hello());
    }
  }

  /** Tell Python of a gesture, and show its feedback now. */
  touch(touch: Omit<Said<Touch>, "type">, feedback: AnyEffect[] = [], patient = false): number {
    const input = this.link.send({ type: "Touch", game: this.root?.game, ...touch }, patient);
    this.lastTouched = touch.node ?? "";
    for (const effect of feedback) {
      const change = expectation(effect);
      if (change && "node" in effect)
        this.nodes.guess(input, effect.node || this.lastTouched, change);
    }
    this.redraw();
    this.play(feedback);
    return input;
  }

  play(effects: AnyEffect[], touched = this.lastTouched): void {
    for (const effect of effects) {
      if (effect.delay > 0) {
        setTimeout(() => this.play([{ ...effect, delay: 0 }], touched), effect.delay * 1000);
      } else {
        this.camera?.play(effect);
        if (!this.wakefulness.awake) continue;
        if (effect.type === "Play") this.speaker.play(this.library.sounds.get(effect.sound));
        else if (effect.type === "Climb") {
          const pressed = this.nodes.all().filter((node) => node.pressed && climbs(node)).length;
          const step = effect.sounds[(pressed - 1) % effect.sounds.length] ?? null;
          const sound = this.nodes.get(touched)?.pressed ? step : effect.release;
          this.speaker.play(this.library.sounds.get(sound));
        } else if (effect.type === "Vibrate") {
          if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(effect.milliseconds);
        } else if (effect.type === "Download") {
          download(effect.filename, new Blob([effect.text]));
        } else for (const screen of this.screens) screen.effects.play(effect, touched);
      }
    }
  }

  async focusCamera(lens: Lens): Promise<void> {
    if (lens.script) this.camera ??= await loadCamera(lens.script, this);
    this.camera?.focus(lens);
  }

  show(patch: Patch, library: Library, clock: () => number, drawable: boolean): void {
    if (this.life.signal.aborted) return;
    const previous = this.root?.game;
    if (patch.fresh) this.library.close();
    [this.library, this.clock] = [library, clock];
    this.nodes.apply(patch, patch.confirmed[this.link.client] ?? 0);
    if (this.followsAddress && this.root && this.root.game !== previous)
      showInAddress(this.root.game);
    if (!drawable) return;
    this.redraw();
    this.play(patch.effects);
    if (this.camera) this.announceCamera?.(this.camera);
  }

  redraw(): void {
    for (const screen of this.screens) screen.draw();
    this.round.update();
    this.camera?.update();
    const music = this.wakefulness.awake ? this.root?.music : null;
    this.speaker.loop(music ?? null, this.library.sounds.get(music ?? null));
  }

  close(): void {
    this.life.abort();
    this.camera?.close();
    clearTimeout(this.resizing);
    for (const screen of this.screens) screen.close();
    for (const part of [this.link, this.lifeline, this.library, this.speaker]) part.close();
  }

  private introduce(): Said<Hello> | undefined {
    const screen = [...this.screens].find((each) => each.measures.width)?.measures;
    this.introduced = !!screen;
    const url = this.followsAddress ? location.href.split("#")[0] : "";
    const stored = this.storage.entries() as Hello["stored"];
    return (
      screen && { type: "Hello", screen, stored, url, route: this.followsAddress ? route() : "" }
    );
  }

  private receive(patch: Patch): void {
    // Stored before it is shown, so that nothing the player has seen can be lost.
    this.storage.write(patch);
    this.inbox.add(patch);
  }
}

const climbs = ({ tap }: AnyNode) =>
  tap?.type === "Tap" && tap.feedback.some((effect) => effect.type === "Climb");
